
/** Provides address formatting. */
public class PortAddress {
    private PortAddress() {
    }
    /** Formats the address. */
    public static String format(String host, String port) {
        if (port == null || "".equals(port) ) {
            return host + ":80";
        }
        return host + ":" + port;
    }
}
