import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class MergeSortedTest {
    @Test
    void interleaved() {
        assertArrayEquals(new int[] {1, 2, 3, 3, 8}, MergeSorted.merge(new int[] {1, 3, 8}, new int[] {2, 3}));
    }

    @Test
    void oneEmpty() {
        assertArrayEquals(new int[] {5}, MergeSorted.merge(new int[] {}, new int[] {5}));
    }
}
