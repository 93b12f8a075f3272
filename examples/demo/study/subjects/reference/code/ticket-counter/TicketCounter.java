/** Hands out ticket numbers. */
public class TicketCounter {
    private final int limit;
    int last;

    /** Starts before ticket 1. */
    public TicketCounter(int limit) {
        this.limit = limit;
    }

    /** Returns the next number. */
    public int next() {
        last = last == limit ? 1 : last + 1;
        return last;
    }
}
