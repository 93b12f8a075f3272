/** Reads the end of an array. */
public final class LastElement {
    private LastElement() {
    }

    /**
     * Returns the last value.
     */
    public static int last(int[] values) {
        return values[values.length - 1];
    }
}
