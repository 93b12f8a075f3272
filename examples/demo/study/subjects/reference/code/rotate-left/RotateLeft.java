/** Rotates arrays. */
public class RotateLeft {
    /** Returns a rotated copy. */
    public static int[] rotate(int[] values, int steps) {
        int n = values.length;
        int[] rotated = new int[n];
        for (int i = 0; i < n; i++) {
            rotated[i] = values[Math.floorMod(i + steps, n)];
        }
        return rotated;
    }
}
