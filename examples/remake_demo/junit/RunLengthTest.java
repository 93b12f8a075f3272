import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RunLengthTest {
    @Test
    void runs() {
        assertEquals("a3b1a2", RunLength.encode("aaabaa"));
    }

    @Test
    void empty() {
        assertEquals("", RunLength.encode(""));
    }
}
