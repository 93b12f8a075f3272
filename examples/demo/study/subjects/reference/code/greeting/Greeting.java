/** Greets users. */
public final class Greeting {
    private Greeting() {
    }

    /** Returns the greeting for a name that is not null. */
    public static String greet(String name) {
        if (name.equals("admin")) {
            return "Welcome back";
        }
        return "Hello, " + name;
    }
}
