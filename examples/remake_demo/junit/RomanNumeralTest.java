import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class RomanNumeralTest {
    @Test
    void additive() {
        assertEquals(1666, RomanNumeral.parse("MDCLXVI"));
    }

    @Test
    void subtractive() {
        assertEquals(1949, RomanNumeral.parse("MCMXLIX"));
    }

    @Test
    void unknownLetter() {
        assertThrows(IllegalArgumentException.class, () -> RomanNumeral.parse("XQ"));
    }
}
