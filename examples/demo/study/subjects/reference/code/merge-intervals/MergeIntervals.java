import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Merges closed intervals. */
public class MergeIntervals {
    /** Returns disjoint intervals in order. */
    public static int[][] merge(int[][] intervals) {
        int[][] sorted = intervals.clone();
        Arrays.sort(sorted, Comparator.comparingInt(pair -> pair[0]));
        List<int[]> merged = new ArrayList<>();
        int[] open = null;
        for (int[] next : sorted) {
            if (open == null || next[0] > open[1]) {
                open = new int[] {next[0], next[1]};
                merged.add(open);
            } else if (next[1] > open[1]) {
                open[1] = next[1];
            }
        }
        return merged.toArray(new int[0][]);
    }
}
