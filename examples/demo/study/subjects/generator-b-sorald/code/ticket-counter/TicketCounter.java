
/** Represents a ticket dispenser. */
public class TicketCounter {
    public static final int issued = 0;
    private final int limit;
    private int current;

    /** Creates the dispenser. */
    public TicketCounter(int limit) {
        this.limit = limit;
    }

    /** Issues a ticket. */
    public int next() {
        issued++;
        current = current % limit + 1;
        return current;
    }
}
