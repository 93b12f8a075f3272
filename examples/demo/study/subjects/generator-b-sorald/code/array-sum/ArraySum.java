
/** Provides the sum of an array. */
public class ArraySum {
    private ArraySum() {
    }
    /** Calculates the sum. */
    public static long sum(int[] values) {
        long total = 0;
        for (int value : values) {
            total += value;
        }
        return total;
    }
}
