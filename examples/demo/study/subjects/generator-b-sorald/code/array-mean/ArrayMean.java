
/** Provides the mean of an array. */
public class ArrayMean {
    private ArrayMean() {
    }
    /** Calculates the arithmetic mean. */
    public static float mean(int[] values) {
        int total = 0;
        for (int value : values) {
            total += value;
        }
        float result = (float) total / values.length;
        return result;
    }
}
