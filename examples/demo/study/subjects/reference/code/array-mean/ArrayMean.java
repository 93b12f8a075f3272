/** Averages arrays. */
public final class ArrayMean {
    private ArrayMean() {
    }

    /** Returns the mean of the values. */
    public static float mean(int[] values) {
        double total = 0;
        for (int value : values) {
            total += value;
        }
        return (float) (total / values.length);
    }
}
