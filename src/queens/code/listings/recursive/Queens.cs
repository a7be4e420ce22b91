// N-Queens by recursive backtracking, one row at a time.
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

    // Fills this row and all later ones. True means that the search is over.
    static bool Solve(int row) {
        if (row == N) {
            Report(); // @solution
            return FirstOnly;
        }
        for (int col = 0; col < N; col++) {
            if (!IsSafe(row, col)) continue; // @reject
            queens[row] = col; // @place
            if (Solve(row + 1)) return true;
            queens[row] = -1; // @lift
        }
        return false;
    }

    static void Main() {
        Solve(0); // @start
        Console.WriteLine($"Total solutions={solutions}");
    }
}
