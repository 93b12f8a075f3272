/** Converts temperatures. */
public final class Fahrenheit {
    /** Where water freezes. */
    private static final double FREEZING = 32;

    private Fahrenheit() {
    }

    /** Converts from degrees Celsius. */
    public static double fromCelsius(double celsius) {
        return celsius * 1.8 + FREEZING;
    }
}
