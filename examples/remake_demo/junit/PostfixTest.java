import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class PostfixTest {
    @Test
    void sumAndProduct() {
        assertEquals(20, Postfix.evaluate("2 3 + 4 *"));
    }

    @Test
    void operandOrder() {
        assertEquals(3, Postfix.evaluate("9 3 - 2 /"));
    }

    @Test
    void malformed() {
        assertThrows(IllegalArgumentException.class, () -> Postfix.evaluate("1 +"));
        assertThrows(IllegalArgumentException.class, () -> Postfix.evaluate("1 2"));
    }
}
