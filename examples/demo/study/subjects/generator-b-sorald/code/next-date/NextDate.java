
/** Provides the following date. */
public class NextDate {
    private NextDate() {
    }
    private static final int[] LENGTHS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    /** Calculates the following date. */
    public static int[] after(int year, int month, int day) {
        if (month < 1 || month > 12) {
            throw new IllegalArgumentException("Unknown month");
        }
        int length = LENGTHS[month - 1];
        if (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)) {
            length++;
        }
        if (day < length) {
            return new int[] {year, month, day + 1};
        }
        return month == 12 ? new int[] {year + 1, 1, 1} : new int[] {year, month + 1, 1};
    }
}
