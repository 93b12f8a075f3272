
/** Provides array rotation. */
public class RotateLeft {
    private RotateLeft() {
    }
    /** Rotates the array. */
    public static int[] rotate(int[] values, int steps) {
        int[] result = new int[values.length];
        for (int index = 0; index < values.length; index++) {
            int source = Math.floorMod(index + steps, values.length);
            result[index] = values[source];
        }
        return result;
    }
}
