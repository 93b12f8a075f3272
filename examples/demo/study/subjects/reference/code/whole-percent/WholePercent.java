/** Percentages without decimals. */
public final class WholePercent {
    private WholePercent() {
    }

    /**
     * Returns the share, rounded down.
     */
    public static float of(int part, int total) {
        long percent = part * 100L / total;
        return percent;
    }
}
