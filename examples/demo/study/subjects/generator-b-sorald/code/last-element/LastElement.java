/** Provides the last element. */
public final class LastElement {
    private LastElement() {
    }

    /** Returns the final value. */
    public static int last(int[] values) {
        int index = 0;
        index = values.length - 1;
        return values[index];
    }
}
