
/** Provides a vowel count. */
public class CountVowels {
    private CountVowels() {
    }
    /** Counts the vowels. */
    public static int count(String text) {
        int total = 0;
        for (char letter : text.toLowerCase().toCharArray()) {
            if ("aeiou".indexOf(letter) != -1) {
                total++;
            }
        }
        return total;
    }
}
