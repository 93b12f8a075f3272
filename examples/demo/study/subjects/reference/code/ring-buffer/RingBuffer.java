/** Keeps the newest values. */
public class RingBuffer {
    final int[] slots;
    private int start;
    private int size;

    /** Makes an empty buffer. */
    public RingBuffer(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("capacity " + capacity);
        }
        slots = new int[capacity];
    }

    /** Adds a value, dropping the oldest when full. */
    public void add(int value) {
        slots[(start + size) % slots.length] = value;
        if (size < slots.length) {
            size++;
        } else {
            start = (start + 1) % slots.length;
        }
    }

    /** Lists the values from oldest to newest. */
    public int[] toArray() {
        int[] values = new int[size];
        for (int i = 0; i < size; i++) {
            values[i] = slots[(start + i) % slots.length];
        }
        return values;
    }
}
