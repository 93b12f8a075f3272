
/** Provides a leap year check. */
public class LeapYear {
    private LeapYear() {
    }
    /** Checks the year. */
    public static boolean isLeap(int year) {
        boolean fourth = year % 4 == 0;
        boolean century = year % 100 == 0;
        if (fourth && !century) {
            return true;
        }
        return year % 400 == 0;
    }
}
