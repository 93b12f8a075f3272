/** An account that may be overdrawn for a fee. */
public class BankAccount {
    private static final long FEE = 150;
    private final long limit;
    private long balance;

    /** Opens an empty account. */
    public BankAccount(long limit) {
        this.limit = limit;
    }

    /** Adds money. */
    public void deposit(long cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("amount must be positive");
        }
        balance += cents;
    }

    /** Takes money out if the limit allows it. */
    public boolean withdraw(long cents) {
        if (cents <= 0) {
            throw new IllegalArgumentException("amount must be positive");
        }
        long after = balance - cents;
        if (after < 0) {
            after -= FEE;
        }
        if (after < -limit) return false;
        balance = after;
        return true;
    }

    public long getBalance() {
        return balance;
    }
}
