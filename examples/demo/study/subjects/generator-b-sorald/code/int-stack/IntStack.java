import java.util.ArrayList;
import java.util.List;

/** Represents a stack of ints. */
public class IntStack {
    private final List<Integer> values = new ArrayList<>();

    /** Pushes a value. */
    public void push(int value) {
        values.add(value);
    }

    /** Pops a value. */
    public int pop() {
        if (values.isEmpty()) {
            throw new IllegalStateException("The stack is empty");
        }
        return values.remove(values.size() - 1);
    }

    /** Returns the number of values. */
    public int size() {
        return values.size();
    }
}
