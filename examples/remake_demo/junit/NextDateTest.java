import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class NextDateTest {
    @Test
    void newYear() {
        assertArrayEquals(new int[] {2024, 1, 1}, NextDate.after(2023, 12, 31));
    }

    @Test
    void leapDay() {
        assertArrayEquals(new int[] {2024, 2, 29}, NextDate.after(2024, 2, 28));
    }

    @Test
    void century() {
        assertArrayEquals(new int[] {2100, 3, 1}, NextDate.after(2100, 2, 28));
    }

    @Test
    void badMonth() {
        assertThrows(IllegalArgumentException.class, () -> NextDate.after(2024, 13, 1));
    }
}
