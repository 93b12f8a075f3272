import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PalindromeTest {
    @Test
    void punctuated() {
        assertTrue(Palindrome.test("Top spot!"));
    }

    @Test
    void ordinary() {
        assertFalse(Palindrome.test("lake"));
    }
}
