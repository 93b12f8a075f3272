import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class WholePercentTest {
    @Test
    void exact() {
        assertEquals(25f, WholePercent.of(1, 4));
    }

    @Test
    void roundsDown() {
        assertEquals(66f, WholePercent.of(2, 3));
    }

    @Test
    void zeroTotal() {
        assertThrows(ArithmeticException.class, () -> WholePercent.of(1, 0));
    }
}
