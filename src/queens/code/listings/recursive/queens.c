// N-Queens by recursive backtracking, one row at a time.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define N 8 // @size
#define FIRST_ONLY false // @goal

static int queens[N]; // the column of each row's queen, or -1
static long long solutions = 0;

static bool is_safe(int row, int col) {
    for (int i = 0; i < row; i++) {
        int gap = abs(queens[i] - col);
        if (gap == 0 || gap == row - i) return false; // @compare
    }
    return true;
}

static void report(void) {
    printf("Solution #%lld:\n", ++solutions);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            putchar(queens[y] == x ? 'Q' : '*'); // @cell
            putchar(x < N - 1 ? ' ' : '\n');
        }
    }
    putchar('\n');
}

// Fills this row and all later ones. True means that the search is over.
static bool solve(int row) {
    if (row == N) {
        report(); // @solution
        return FIRST_ONLY;
    }
    for (int col = 0; col < N; col++) {
        if (!is_safe(row, col)) continue; // @reject
        queens[row] = col; // @place
        if (solve(row + 1)) return true;
        queens[row] = -1; // @lift
    }
    return false;
}

int main(void) {
    for (int i = 0; i < N; i++) queens[i] = -1;
    solve(0); // @start
    printf("Total solutions=%lld\n", solutions);
    return 0;
}
