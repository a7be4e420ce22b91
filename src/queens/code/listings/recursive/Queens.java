// N-Queens by recursive backtracking, one row at a time.
import java.util.Arrays;

public class Queens {
    static final int N = 8; // @size
    static final boolean FIRST_ONLY = false; // @goal

    static final int[] queens = new int[N]; // the column of each row's queen
    static long solutions = 0;

    static boolean isSafe(int row, int col) {
        for (int i = 0; i < row; i++) {
            int gap = Math.abs(queens[i] - col);
            if (gap == 0 || gap == row - i) return false; // @compare
        }
        return true;
    }

    static void report() {
        solutions++;
        System.out.println("Solution #" + solutions + ":");
        String[] cells = new String[N];
        for (int y = 0; y < N; y++) {
            for (int x = 0; x < N; x++) {
                cells[x] = queens[y] == x ? "Q" : "*"; // @cell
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
            queens[row] = col; // @place
            if (solve(row + 1)) return true;
            queens[row] = -1; // @lift
        }
        return false;
    }

    public static void main(String[] args) {
        Arrays.fill(queens, -1);
        solve(0); // @start
        System.out.println("Total solutions=" + solutions);
    }
}
