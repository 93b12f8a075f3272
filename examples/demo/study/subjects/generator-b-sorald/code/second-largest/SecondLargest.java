import java.util.Arrays;

/** Provides the second largest value. */
public final class SecondLargest {
    private SecondLargest() {
    }

    /** Finds the value. */
    public static int find(int[] values) {
        int[] ordered = Arrays.stream(values).distinct().sorted().toArray();
        if (ordered.length < 2) {
            throw new IllegalArgumentException("Two distinct values are needed");
        }
        return ordered[ordered.length - 2];
    }
}
