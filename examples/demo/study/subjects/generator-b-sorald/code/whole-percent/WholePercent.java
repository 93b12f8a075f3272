
/** Provides whole percentages. */
public class WholePercent {
    private WholePercent() {
    }
    private static final int ALL = 100;

    /**
     * Calculates the percentage.
     */
    public static float of(int part, int total) {
        // Integer division rounds down.
        float percent = (float) (part * WholePercent.ALL) / total;
        return percent;
    }
}
