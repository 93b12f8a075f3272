
/** Provides a spiral walk. */
public class SpiralOrder {
    private SpiralOrder() {
    }
    /** Walks the matrix. */
    public static int[] walk(int[][] grid) {
        int rows = grid.length;
        int columns = grid[0].length;
        int[] result = new int[rows * columns];
        boolean[][] seen = new boolean[rows][columns];
        int row = 0;
        int column = 0;
        int down = 0;
        int across = 1;
        for (int index = 0; index < result.length; index++) {
            result[index] = grid[row][column];
            seen[row][column] = true;
            int r = row + down;
            int c = column + across;
            if (r < 0 || r == rows || c < 0 || c == columns || seen[r][c]) {
                int turned = across;
                across = -down;
                down = turned;
            }
            row += down;
            column += across;
        }
        return result;
    }
}
