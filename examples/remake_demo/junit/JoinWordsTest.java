import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class JoinWordsTest {
    @Test
    void several() {
        assertEquals("red, green", JoinWords.join(List.of("red", "green")));
    }

    @Test
    void single() {
        assertEquals("red", JoinWords.join(List.of("red")));
    }

    @Test
    void empty() {
        assertEquals("(none)", JoinWords.join(List.of()));
    }
}
