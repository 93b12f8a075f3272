/** Tests primality by trial division. */
public class IsPrime {
    /** Tells whether n is prime. */
    public static boolean test(int n) {
        if (n < 2) return false;
        if (n % 2 == 0) return n == 2;
        for (long divisor = 3; divisor * divisor <= n; divisor += 2) {
            if (n % divisor == 0) {
                return false;
            }
        }
        return true;
    }
}
