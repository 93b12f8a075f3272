import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class IsPrimeTest {
    @Test
    void primes() {
        assertTrue(IsPrime.test(2));
        assertTrue(IsPrime.test(97));
    }

    @Test
    void squareOfPrime() {
        assertFalse(IsPrime.test(25));
    }

    @Test
    void one() {
        assertFalse(IsPrime.test(1));
    }
}
