import java.util.ArrayDeque;
import java.util.Deque;

/** Evaluates postfix arithmetic. */
public class Postfix {
    /** Returns the value of tokens that spaces separate. */
    public static int evaluate(String expression) {
        Deque<Integer> stack = new ArrayDeque<>();
        for (String token : expression.split(" ")) {
            if (token.matches("-?\\d+")) {
                stack.push(Integer.parseInt(token));
                continue;
            }
            if (stack.size() < 2) {
                throw new IllegalArgumentException("missing operand");
            }
            int right = stack.pop();
            int left = stack.pop();
            switch (token) {
                case "+": stack.push(left + right); break;
                case "-": stack.push(left - right); break;
                case "*": stack.push(left * right); break;
                case "/": stack.push(left / right); break;
                default: throw new IllegalArgumentException(token);
            }
        }
        if (stack.size() != 1) {
            throw new IllegalArgumentException("missing operator");
        }
        return stack.pop();
    }
}
