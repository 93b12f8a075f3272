/** Walks a matrix clockwise. */
public class SpiralOrder {
    /** Lists the cells from the outside in. */
    public static int[] walk(int[][] grid) {
        int top = 0;
        int left = 0;
        int bottom = grid.length - 1;
        int right = grid[0].length - 1;
        int[] out = new int[grid.length * grid[0].length];
        int n = 0;
        while (n < out.length) {
            for (int c = left; c <= right; c++) {
                out[n++] = grid[top][c];
            }
            for (int r = top + 1; r <= bottom; r++) {
                out[n++] = grid[r][right];
            }
            if (top < bottom && left < right) {
                for (int c = right - 1; c >= left; c--) {
                    out[n++] = grid[bottom][c];
                }
                for (int r = bottom - 1; r > top; r--) {
                    out[n++] = grid[r][left];
                }
            }
            top++;
            left++;
            bottom--;
            right--;
        }
        return out;
    }
}
