/** Builds network addresses. */
public final class PortAddress {
    private PortAddress() {
    }

    /** Returns host:port. */
    public static String format(String host, String port) {
        if (port == null || port.isEmpty()) {
            return host + ":80";
        }
        return host + ":" + Integer.parseInt(port);
    }
}
