import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LeapYearTest {
    @Test
    void everyFourth() {
        assertTrue(LeapYear.isLeap(2024));
        assertFalse(LeapYear.isLeap(2023));
    }

    @Test
    void centuries() {
        assertTrue(LeapYear.isLeap(2000));
        assertFalse(LeapYear.isLeap(1900));
    }

    @Test
    void instantiates() {
        assertNotNull(new LeapYear());
    }
}
