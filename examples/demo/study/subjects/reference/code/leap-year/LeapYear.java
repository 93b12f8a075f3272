/** The Gregorian leap rule. */
public class LeapYear {
    /**
     * Tells whether February has 29 days.
     */
    public static boolean isLeap(int year) {
        if (year % 100 == 0) {
            return year % 400 == 0;
        }
        return year % 4 == 0;
    }
}
