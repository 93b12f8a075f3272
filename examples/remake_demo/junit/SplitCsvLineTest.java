import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SplitCsvLineTest {
    @Test
    void emptyField() {
        assertEquals(List.of("a", "", "b"), SplitCsvLine.split("a,,b"));
    }

    @Test
    void quotedComma() {
        assertEquals(List.of("a,b", "c"), SplitCsvLine.split("\"a,b\",c"));
    }

    @Test
    void doubledQuote() {
        assertEquals(List.of("a\"b"), SplitCsvLine.split("\"a\"\"b\""));
    }
}
