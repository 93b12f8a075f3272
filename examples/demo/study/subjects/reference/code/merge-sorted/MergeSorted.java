/** Merges sorted arrays. */
public final class MergeSorted {
    private MergeSorted() {
    }

    /** Returns all values of both arrays in order. */
    public static int[] merge(int[] left, int[] right) {
        int[] merged = new int[left.length + right.length];
        int i = 0;
        int j = 0;
        for (int k = 0; k < merged.length; k++) {
            if (j == right.length || (i < left.length && left[i] <= right[j])) {
                merged[k] = left[i++];
            } else {
                merged[k] = right[j++];
            }
        }
        return merged;
    }
}
