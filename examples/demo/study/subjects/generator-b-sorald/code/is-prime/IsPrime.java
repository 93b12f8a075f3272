/** Provides a primality check. */
public final class IsPrime {
    private IsPrime() {
    }

    /** Checks the number. */
    public static boolean test(int number) {
        int root = (int) Math.sqrt(number);
        for (int divisor = 2; divisor <= root; divisor++) {
            if (number % divisor == 0) return false;
        }
        return number > 0;
    }
}
