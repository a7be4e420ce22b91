// N-Queens by iterative backtracking, one row at a time.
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

static void solve(void) {
    int row = 0, col = 0;
    while (row > 0 || col < N) {
        if (row == N || col == N) { // nothing is left to try here
            row--;
            col = queens[row];
            queens[row] = -1; // @lift
            col++;
        } else if (!is_safe(row, col)) { // @reject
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

int main(void) {
    for (int i = 0; i < N; i++) queens[i] = -1;
    solve(); // @start
    printf("Total solutions=%lld\n", solutions);
    return 0;
}
