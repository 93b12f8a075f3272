/** Reads Roman numerals. */
public class RomanNumeral {
    private static final String LETTERS = "IVXLCDM";
    private static final int[] VALUES = {1, 5, 10, 50, 100, 500, 1000};

    /** Returns the value of a numeral. */
    public static int parse(String numeral) {
        int total = 0;
        int right = 0;
        for (int i = numeral.length() - 1; i >= 0; i--) {
            int index = LETTERS.indexOf(numeral.charAt(i));
            if (index < 0) {
                throw new IllegalArgumentException("not a Roman numeral: " + numeral);
            }
            total += VALUES[index] < right ? -VALUES[index] : VALUES[index];
            right = VALUES[index];
        }
        return total;
    }
}
