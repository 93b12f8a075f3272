/** Run-length encoding. */
public class RunLength {
    /** Turns aab into a2b1. */
    public static String encode(String text) {
        StringBuilder out = new StringBuilder();
        int run_start = 0;
        for (int i = 1; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) != text.charAt(run_start)) {
                out.append(text.charAt(run_start)).append(i - run_start);
                run_start = i;
            }
        }
        return out.toString();
    }
}
