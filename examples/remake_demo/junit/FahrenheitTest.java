import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FahrenheitTest {
    @Test
    void freezing() {
        assertEquals(32, Fahrenheit.fromCelsius(0), 1e-9);
    }

    @Test
    void boiling() {
        assertEquals(212, Fahrenheit.fromCelsius(100), 1e-9);
    }

    @Test
    void scalesMeet() {
        assertEquals(-40, Fahrenheit.fromCelsius(-40), 1e-9);
    }
}
