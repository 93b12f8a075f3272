import java.util.ArrayDeque;
import java.util.Deque;

/** Provides a bracket check. */
public final class BalancedBrackets {
    private BalancedBrackets() {
    }

    /** Checks that the brackets match. */
    public static boolean isBalanced(String text) {
        Deque<Character> expected = new ArrayDeque<>();
        for (char symbol : text.toCharArray()) {
            int kind = "([{".indexOf(symbol);
            if (kind >= 0) {
                expected.push(")]}".charAt(kind));
            } else if (")]}".indexOf(symbol) >= 0) {
                if (expected.isEmpty() || expected.pop() != symbol) {
                    return false;
                }
            }
        }
        return expected.isEmpty();
    }
}
