
/** Provides run-length encoding. */
public class RunLength {
    private RunLength() {
    }
    /** Encodes the text. */
    public static String encode(String text) {
        StringBuilder result = new StringBuilder();
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) == text.charAt(start)) end++;
            result.append(text.charAt(start)).append(end - start);
            start = end;
        }
        return result.toString();
    }
}
