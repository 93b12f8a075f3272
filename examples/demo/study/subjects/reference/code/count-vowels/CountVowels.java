/** Counts vowels. */
public class CountVowels {
    /** Returns the number of vowels in either case. */
    public static int count(String text) {
        int vowels = 0;
        for (char c : text.toCharArray()) {
            if ("aeiouAEIOU".indexOf(c) >= 0) {
                vowels++;
            }
        }
        return vowels;
    }
}
