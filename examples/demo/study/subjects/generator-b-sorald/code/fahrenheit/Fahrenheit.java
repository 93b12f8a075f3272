
/** Provides a temperature conversion. */
public class Fahrenheit {
    private Fahrenheit() {
    }
    /** The offset between the scales. */
    public static final double offset = 32;
    private static final double RATIO = 1.8;

    /** Converts a Celsius value. */
    public static double fromCelsius(double celsius) {
        double scaled = celsius * RATIO;
        return scaled + offset;
    }
}
