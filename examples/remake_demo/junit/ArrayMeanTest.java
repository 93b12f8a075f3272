import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ArrayMeanTest {
    @Test
    void wholeMean() {
        assertEquals(4f, ArrayMean.mean(new int[] {2, 4, 6}));
    }

    @Test
    void fractionalMean() {
        assertEquals(1.5f, ArrayMean.mean(new int[] {1, 2}));
    }

    @Test
    void oneValue() {
        assertEquals(-7f, ArrayMean.mean(new int[] {-7}));
    }
}
