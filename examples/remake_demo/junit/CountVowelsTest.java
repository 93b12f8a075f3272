import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import org.junit.jupiter.api.Test;

class CountVowelsTest {
    @Test
    void bothCases() {
        assertEquals(4, CountVowels.count("Ice And gin"));
    }

    @Test
    void none() {
        assertEquals(0, CountVowels.count("rhythm"));
    }

    @Test
    void instantiates() {
        assertNotNull(new CountVowels());
    }
}
