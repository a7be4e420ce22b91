// N-Queens by backtracking on a grid, one row at a time.
using System;
using System.Linq;

static class Queens {
    static readonly int N = 8; // @size
    static readonly bool FirstOnly = false; // @goal

    // 1 is a queen.
    static readonly int[][] board = Enumerable.Range(0, N).Select(_ => new int[N]).ToArray();
    static long solutions = 0;

    static bool IsSafe(int row, int col) {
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

    static void Report() {
        solutions++;
        Console.WriteLine($"Solution #{solutions}:");
        for (int y = 0; y < N; y++) {
            var cells = Enumerable.Range(0, N)
                .Select(x => board[y][x] == 1 ? "Q" : "*"); // @cell
            Console.WriteLine(string.Join(" ", cells));
        }
        Console.WriteLine();
    }

    // Fills this row and all later ones. True means that the search is over.
    static bool Solve(int row) {
        if (row == N) {
            Report(); // @solution
            return FirstOnly;
        }
        for (int col = 0; col < N; col++) {
            if (!IsSafe(row, col)) continue; // @reject
            board[row][col] = 1; // @place
            if (Solve(row + 1)) return true;
            board[row][col] = 0; // @lift
        }
        return false;
    }

    static void Main() {
        Solve(0); // @start
        Console.WriteLine($"Total solutions={solutions}");
    }
}
