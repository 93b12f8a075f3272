import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class PortAddressTest {
    @Test
    void given() {
        assertEquals("db:5432", PortAddress.format("db", "5432"));
    }

    @Test
    void missing() {
        assertEquals("db:80", PortAddress.format("db", null));
        assertEquals("db:80", PortAddress.format("db", ""));
    }

    @Test
    void notANumber() {
        assertThrows(NumberFormatException.class, () -> PortAddress.format("db", "five"));
    }
}
