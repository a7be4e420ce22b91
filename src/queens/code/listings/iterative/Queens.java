// N-Queens by iterative backtracking, one row at a time.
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

    static void solve() {
        int row = 0, col = 0;
        while (row > 0 || col < N) {
            if (row == N || col == N) { // nothing is left to try here
                row--;
                col = queens[row];
                queens[row] = -1; // @lift
                col++;
            } else if (!isSafe(row, col)) { // @reject
                col++;
            } else {
                queens[row] = col; // @place
                if (row == N - 1) {
                    report(); // @solution
                    if (FIRST_ONLY) return;
                }
                row++;
                col = 0;
            }
        }
    }

    public static void main(String[] args) {
        Arrays.fill(queens, -1);
        solve(); // @start
        System.out.println("Total solutions=" + solutions);
    }
}
