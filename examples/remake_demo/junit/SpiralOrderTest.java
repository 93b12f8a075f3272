import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class SpiralOrderTest {
    @Test
    void square() {
        assertArrayEquals(new int[] {1, 2, 3, 6, 9, 8, 7, 4, 5}, SpiralOrder.walk(new int[][] {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}));
    }

    @Test
    void oneRow() {
        assertArrayEquals(new int[] {1, 2, 3}, SpiralOrder.walk(new int[][] {{1, 2, 3}}));
    }

    @Test
    void oneColumn() {
        assertArrayEquals(new int[] {1, 2, 3}, SpiralOrder.walk(new int[][] {{1}, {2}, {3}}));
    }
}
