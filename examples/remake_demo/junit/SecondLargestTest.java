import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class SecondLargestTest {
    @Test
    void distinct() {
        assertEquals(5, SecondLargest.find(new int[] {5, 9, 1}));
    }

    @Test
    void repeatedLargest() {
        assertEquals(2, SecondLargest.find(new int[] {7, 2, 7}));
    }

    @Test
    void allEqual() {
        assertThrows(IllegalArgumentException.class, () -> SecondLargest.find(new int[] {3, 3}));
    }
}
