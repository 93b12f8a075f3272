import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;

/** Provides interval merging. */
public class MergeIntervals {
    private MergeIntervals() {
    }
    /** Merges the intervals. */
    public static int[][] merge(int[][] intervals) {
        int[][] ordered = intervals.clone();
        Arrays.sort(ordered, (first, second) -> Integer.compare(first[0], second[0]));
        LinkedList<int[]> result = new LinkedList<>();
        for (int[] interval : ordered) {
            if (!result.isEmpty() && interval[0] <= result.getLast()[1]) {
                result.getLast()[1] = Math.max(result.getLast()[1], interval[1]);
            } else {
                result.add(new int[] {interval[0], interval[1]});
            }
        }
        return result.toArray(new int[0][]);
    }
}
