import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import org.junit.jupiter.api.Test;

class RotateLeftTest {
    @Test
    void beyondLength() {
        assertArrayEquals(new int[] {2, 3, 1}, RotateLeft.rotate(new int[] {1, 2, 3}, 4));
    }

    @Test
    void negativeSteps() {
        assertArrayEquals(new int[] {3, 1, 2}, RotateLeft.rotate(new int[] {1, 2, 3}, -1));
    }

    @Test
    void instantiates() {
        assertNotNull(new RotateLeft());
    }
}
