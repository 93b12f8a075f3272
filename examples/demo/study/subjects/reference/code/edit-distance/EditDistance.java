/** Levenshtein distance. */
public class EditDistance {
    /** Returns the fewest edits between two words. */
    public static int between(String from, String to) {
        int[] above = new int[to.length() + 1];
        for (int j = 0; j < above.length; j++) {
            above[j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int cost = (from.charAt(i - 1) == to.charAt(j - 1)) ? 0 : 1;
                row[j] = Math.min(above[j - 1] + cost,
                    Math.min(above[j], row[j - 1]) + 1);
            }
            above = row;
        }
        return above[to.length()];
    }
}
