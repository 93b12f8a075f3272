import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ArraySumTest {
    @Test
    void mixedSigns() {
        assertEquals(4, ArraySum.sum(new int[] {5, -3, 2}));
    }

    @Test
    void empty() {
        assertEquals(0, ArraySum.sum(new int[] {}));
    }

    @Test
    void beyondInt() {
        assertEquals(4_000_000_000L, ArraySum.sum(new int[] {2_000_000_000, 2_000_000_000}));
    }
}
