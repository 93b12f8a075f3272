import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ReverseTextTest {
    @Test
    void word() {
        assertEquals("ekal", ReverseText.reverse("lake"));
    }

    @Test
    void empty() {
        assertEquals("", ReverseText.reverse(""));
    }
}
