// N-Queens by backtracking on a grid, one row at a time.
public class Queens {
    static final int N = 8; // @size
    static final boolean FIRST_ONLY = false; // @goal

    static final int[][] board = new int[N][N]; // 1 is a queen
    static long solutions = 0;

    static boolean isSafe(int row, int col) {
        for (int i = row - 1; i >= 0; i--) {
            if (board[i][col] == 1) return false; // @compare
        }
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
            if (board[i][j] == 1) return false; // @falling
        }
        for (int i = row - 1, j = col + 1; i >= 0 && j < N; i--, j++) {
            if (board[i][j] == 1) return false; // @rising
        }
        return true;
    }

    static void report() {
        solutions++;
        System.out.println("Solution #" + solutions + ":");
        String[] cells = new String[N];
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                cells[x] = board[y][x] == 1 ? "Q" : "*"; // @cell
            }
            System.out.println(String.join(" ", cells));
        }
        System.out.println();
    }

    // Fills this row and all later ones. True means that the search is over.
    static boolean solve(int row) {
        if (row == N) {
            report(); // @solution
            return FIRST_ONLY;
        }
        for (int col = 0; col < N; col++) {
            if (!isSafe(row, col)) continue; // @reject
            board[row][col] = 1; // @place
            if (solve(row + 1)) return true;
            board[row][col] = 0; // @lift
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0); // @start
        System.out.println("Total solutions=" + solutions);
    }
}
