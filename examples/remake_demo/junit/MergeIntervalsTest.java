import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MergeIntervalsTest {
    @Test
    void unsorted() {
        assertArrayEquals(new int[][] {{1, 5}, {7, 8}}, MergeIntervals.merge(new int[][] {{7, 8}, {3, 5}, {1, 3}}));
    }

    @Test
    void contained() {
        assertArrayEquals(new int[][] {{1, 9}}, MergeIntervals.merge(new int[][] {{1, 9}, {2, 3}}));
    }

    @Test
    void empty() {
        assertEquals(0, MergeIntervals.merge(new int[0][]).length);
    }
}
