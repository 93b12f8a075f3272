
/** Represents an account with an overdraft. */
public class BankAccount {
    public static final long overdraftFee = 150;
    private final long limit;
    private long balance;

    /** Creates the account. */
    public BankAccount(long limit) {
        this.limit = limit;
    }

    /** Deposits an amount. */
    public void deposit(long cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
        balance += cents;
    }

    /** Withdraws an amount. */
    public boolean withdraw(long cents) {
        if (cents <= 0 || balance - cents < -limit) {
            return false;
        }
        balance -= cents;
        if (balance < 0) {
            balance -= overdraftFee;
        }
        return true;
    }

    /** Returns the balance. */
    public long getBalance() {
        return balance;
    }
}
