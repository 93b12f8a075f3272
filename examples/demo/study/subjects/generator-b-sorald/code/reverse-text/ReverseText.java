/** Provides text reversal. */
public final class ReverseText {
    private ReverseText() {
    }

    /** Reverses the text. */
    public static String reverse(String text) {
        StringBuilder builder = new StringBuilder(text);
        builder.reverse();
        return builder.toString();
    }
}
