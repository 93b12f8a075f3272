import java.util.ArrayDeque;
import java.util.Deque;

/** Represents a buffer of the newest values. */
public class RingBuffer {
    private final Deque<Integer> values = new ArrayDeque<>();
    private final int capacity;

    /** Creates the buffer. */
    public RingBuffer(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("Capacity must be positive");
        }
        this.capacity = capacity;
    }

    /** Adds a value. */
    public void add(int value) {
        if (values.size() == capacity) {
            values.removeFirst();
        }
        values.addLast(value);
    }

    /** Returns the values. */
    public int[] toArray() {
        return values.stream().mapToInt(Integer::intValue).toArray();
    }
}
