
/** Provides the edit distance. */
public class EditDistance {
    private EditDistance() {
    }
    /** Calculates the distance. */
    public static int between(String from, String to) {
        int[][] table = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                int best = 0;
                if (i == 0 || j == 0) {
                    best = i + j;
                } else if (from.charAt(i - 1) == to.charAt(j - 1)) {
                    best = table[i - 1][j - 1];
                } else {
                    best = 1 + Math.min(table[i - 1][j], table[i][j - 1]);
                }
                table[i][j] = best;
            }
        }
        return table[from.length()][to.length()];
    }
}
