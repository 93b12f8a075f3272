
/** Provides Roman numeral parsing. */
public class RomanNumeral {
    private RomanNumeral() {
    }
    private static final int[] VALUES = {1, 5, 10, 50, 100, 500, 1000};

    /** Parses the numeral. */
    public static int parse(String numeral) {
        int total = 0;
        int previous = 0;
        for (char letter : numeral.toCharArray()) {
            int position = "IVXLCDM".indexOf(letter);
            if (position == -1) {
                throw new IllegalArgumentException("Unknown letter: " + letter);
            }
            int value = VALUES[position];
            total += (value > previous) ? value - 2 * previous : value;
            previous = value;
        }
        return total;
    }
}
