import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class RingBufferTest {
    @Test
    void notFull() {
        RingBuffer buffer = new RingBuffer(3);
        buffer.add(1);
        assertArrayEquals(new int[] {1}, buffer.toArray());
    }

    @Test
    void dropsOldest() {
        RingBuffer buffer = new RingBuffer(2);
        buffer.add(1);
        buffer.add(2);
        buffer.add(3);
        assertArrayEquals(new int[] {2, 3}, buffer.toArray());
    }

    @Test
    void noCapacity() {
        assertThrows(IllegalArgumentException.class, () -> new RingBuffer(0));
    }
}
