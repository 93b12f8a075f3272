import java.util.Arrays;

/** Provides merging of sorted arrays. */
public final class MergeSorted {
    private MergeSorted() {
    }

    /** Merges the arrays. */
    public static int[] merge(int[] left, int[] right) {
        int[] result = Arrays.copyOf(left, left.length + right.length);
        System.arraycopy(right, 0, result, left.length, right.length);
        Arrays.sort(result);
        return result;
    }
}
