import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class GreetingTest {
    @Test
    void user() {
        assertEquals("Hello, Ada", Greeting.greet("Ada"));
    }

    @Test
    void admin() {
        assertEquals("Welcome back", Greeting.greet("admin"));
    }

    @Test
    void nullName() {
        assertThrows(NullPointerException.class, () -> Greeting.greet(null));
    }
}
