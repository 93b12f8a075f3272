import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BankAccountTest {
    @Test
    void withinBalance() {
        BankAccount account = new BankAccount(0);
        account.deposit(500);
        assertTrue(account.withdraw(200));
        assertEquals(300, account.getBalance());
    }

    @Test
    void overdraftCostsFee() {
        BankAccount account = new BankAccount(1000);
        assertTrue(account.withdraw(100));
        assertEquals(-250, account.getBalance());
    }

    @Test
    void feeMustFitLimit() {
        assertFalse(new BankAccount(1000).withdraw(900));
    }
}
