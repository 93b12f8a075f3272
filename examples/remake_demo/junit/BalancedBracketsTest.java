import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BalancedBracketsTest {
    @Test
    void nested() {
        assertTrue(BalancedBrackets.isBalanced("a{b[c](d)}"));
    }

    @Test
    void crossed() {
        assertFalse(BalancedBrackets.isBalanced("([)]"));
    }

    @Test
    void unmatched() {
        assertFalse(BalancedBrackets.isBalanced("(("));
        assertFalse(BalancedBrackets.isBalanced(")"));
    }
}
