/** Adds up arrays. */
public final class ArraySum {
    private ArraySum() {
    }

    /** Returns the sum of the values. */
    public static long sum(int[] values) {
        long total = 0;
        for (int value : values) {
            total += value;
        }
        return total;
    }
}
