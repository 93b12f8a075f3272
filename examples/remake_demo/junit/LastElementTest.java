import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LastElementTest {
    @Test
    void several() {
        assertEquals(9, LastElement.last(new int[] {4, 1, 9}));
    }

    @Test
    void single() {
        assertEquals(4, LastElement.last(new int[] {4}));
    }
}
