import java.util.ArrayDeque;
import java.util.Deque;

/** Checks bracket nesting. */
public class BalancedBrackets {
    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";

    /** Tells whether every bracket is closed in order. */
    public static boolean isBalanced(String text) {
        Deque<Integer> open = new ArrayDeque<>();
        for (char c : text.toCharArray()) {
            int closer = CLOSERS.indexOf(c);
            if (OPENERS.indexOf(c) >= 0) {
                open.push(OPENERS.indexOf(c));
            } else if (closer >= 0 && (open.isEmpty() || open.pop() != closer)) {
                return false;
            }
        }
        return open.isEmpty();
    }
}
