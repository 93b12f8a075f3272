import java.util.Arrays;

/** A growing stack of ints. */
public class IntStack {
    private int[] items = new int[8];
    private int count;

    /** Puts a value on top. */
    public void push(int value) {
        if (count == items.length) {
            items = Arrays.copyOf(items, count * 2);
        }
        items[count++] = value;
    }

    /** Removes and returns the top value. */
    public int pop() {
        if (count == 0) {
            throw new IllegalStateException("empty stack");
        }
        return items[--count];
    }

    public int size() {
        return count;
    }
}
