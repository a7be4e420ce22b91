// N-Queens by iterative backtracking, one row at a time.
using System;
using System.Linq;

static class Queens {
    static readonly int N = 8; // @size
    static readonly bool FirstOnly = false; // @goal

    // The column of each row's queen.
    static readonly int[] queens = Enumerable.Repeat(-1, N).ToArray();
    static long solutions = 0;

    static bool IsSafe(int row, int col) {
        for (int i = 0; i < row; i++) {
            int gap = Math.Abs(queens[i] - col);
            if (gap == 0 || gap == row - i) return false; // @compare
        }
        return true;
    }

    static void Report() {
        solutions++;
        Console.WriteLine($"Solution #{solutions}:");
        for (int y = 0; y < N; y++) {
            var cells = Enumerable.Range(0, N)
                .Select(x => queens[y] == x ? "Q" : "*"); // @cell
            Console.WriteLine(string.Join(" ", cells));
        }
        Console.WriteLine();
    }

    static void Solve() {
        int row = 0, col = 0;
        while (row > 0 || col < N) {
            if (row == N || col == N) { // nothing is left to try here
                row--;
                col = queens[row];
                queens[row] = -1; // @lift
                col++;
            } else if (!IsSafe(row, col)) { // @reject
                col++;
            } else {
                queens[row] = col; // @place
                if (row == N - 1) {
                    Report(); // @solution
                    if (FirstOnly) return;
                }
                row++;
                col = 0;
            }
        }
    }

    static void Main() {
        Solve(); // @start
        Console.WriteLine($"Total solutions={solutions}");
    }
}
