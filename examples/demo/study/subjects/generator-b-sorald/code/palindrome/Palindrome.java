
/** Provides a palindrome check. */
public final class Palindrome {
    private Palindrome() {
    }

    /** Checks the text. */
    public static boolean test(String text) {
        String cleaned = text.toLowerCase().replaceAll("[^a-z0-9]", "");
        String reversed = new StringBuilder(cleaned).reverse().toString();
        return cleaned != null && cleaned.equals(reversed);
    }
}
