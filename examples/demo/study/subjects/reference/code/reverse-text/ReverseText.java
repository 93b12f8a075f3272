/** Reverses text. */
public final class ReverseText {
    private ReverseText() {
    }

    /**
     * Returns the text backwards.
     */
    public static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
