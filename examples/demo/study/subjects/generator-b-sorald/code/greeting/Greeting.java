
/** Provides greetings. */
public class Greeting {
    private Greeting() {
    }
    /** Builds the greeting. */
    public static String greet(String name) {
        String message = "Hello, " + name;
        if ("admin".equals(name)) {
            message = "Welcome back";
        }
        // The message is complete.
        return message;
    }
}
