import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class WordTallyTest {
    @Test
    void anyCase() {
        WordTally tally = new WordTally();
        tally.add("Rain, rain");
        tally.add("more RAIN");
        assertEquals(3, tally.count("Rain"));
    }

    @Test
    void unseen() {
        assertEquals(0, new WordTally().count("sun"));
    }
}
