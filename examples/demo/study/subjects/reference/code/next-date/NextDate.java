/** Steps through the calendar. */
public class NextDate {
    private static final int[] DAYS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    /** Returns the year, month and day of the next day. */
    public static int[] after(int year, int month, int day) {
        if (month < 1 || month > DAYS.length) {
            throw new IllegalArgumentException("month " + month);
        }
        boolean leap = year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
        int length = month == 2 && leap ? 29 : DAYS[month - 1];
        if (day < length) {
            return new int[] {year, month, day + 1};
        }
        if (month < DAYS.length) {
            return new int[] {year, month + 1, 1};
        }
        return new int[] {year + 1, 1, 1};
    }
}
