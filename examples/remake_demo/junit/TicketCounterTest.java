import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TicketCounterTest {
    @Test
    void startsAtOne() {
        assertEquals(1, new TicketCounter(5).next());
    }

    @Test
    void startsAgain() {
        TicketCounter counter = new TicketCounter(2);
        counter.next();
        assertEquals(2, counter.next());
        assertEquals(1, counter.next());
    }
}
