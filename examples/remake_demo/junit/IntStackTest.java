import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class IntStackTest {
    @Test
    void lastInFirstOut() {
        IntStack stack = new IntStack();
        stack.push(1);
        stack.push(2);
        assertEquals(2, stack.pop());
        assertEquals(1, stack.size());
    }

    @Test
    void grows() {
        IntStack stack = new IntStack();
        java.util.stream.IntStream.range(0, 100).forEach(stack::push);
        assertEquals(99, stack.pop());
    }

    @Test
    void emptyPop() {
        assertThrows(IllegalStateException.class, () -> new IntStack().pop());
    }
}
