/** Recognises palindromes. */
public class Palindrome {
    /** Compares letters and digits only, in any case. */
    public static boolean test(String text) {
        StringBuilder kept = new StringBuilder();
        for (char c : text.toCharArray()) {
            if (Character.isLetterOrDigit(c)) {
                kept.append(Character.toLowerCase(c));
            }
        }
        String forwards = kept.toString();
        return forwards.equals(kept.reverse().toString());
    }
}
