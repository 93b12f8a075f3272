import java.util.ArrayDeque;
import java.util.Deque;

/** Provides postfix evaluation. */
public class Postfix {
    private Postfix() {
    }
    /** Evaluates the expression. */
    public static int evaluate(String expression) {
        Deque<Integer> operands = new ArrayDeque<>();
        for (String token : expression.split(" ")) {
            if (token.matches("-?[0-9]+")) {
                operands.push(Integer.valueOf(token));
            } else if (operands.size() < 2) {
                throw new IllegalArgumentException("An operator needs two operands");
            } else if ("+".equals(token)) {
                operands.push(operands.pop() + operands.pop());
            } else if ("*".equals(token)) {
                operands.push(operands.pop() * operands.pop());
            } else if ("-".equals(token)) {
                operands.push(-operands.pop() + operands.pop());
            } else {
                int divisor = operands.pop();
                operands.push(operands.pop() / divisor);
            }
        }
        if (operands.size() != 1) {
            throw new IllegalArgumentException("Operands are left over");
        }
        return operands.pop();
    }
}
