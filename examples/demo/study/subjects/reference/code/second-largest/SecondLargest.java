/** Finds the runner-up. */
public class SecondLargest {
    /** Returns the second largest distinct value. */
    public static int find(int[] values) {
        long best = Long.MIN_VALUE;
        long second = Long.MIN_VALUE;
        for (int value : values) {
            if (value > best) {
                second = best;
                best = value;
            }
            else if (value < best && value > second) {
                second = value;
            }
        }
        if (second == Long.MIN_VALUE) {
            throw new IllegalArgumentException("fewer than two values");
        }
        return (int) second;
    }
}
