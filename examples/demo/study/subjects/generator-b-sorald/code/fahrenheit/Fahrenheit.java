
/** Provides a temperature conversion. */
public class Fahrenheit {
    private Fahrenheit() {
    }
    /** The offset between the scales. */
    public static final double offset = 32;
    /** The ratio between the scales. */
    private static final double RATIO = 1.8;

    /** Converts a Celsius value. */
    public static double fromCelsius(double celsius) {
        return celsius * RATIO + offset;
    }
}
