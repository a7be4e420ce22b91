// N-Queens by backtracking on a grid, one row at a time.
#include <stdbool.h>
#include <stdio.h>

#define N 8 // @size
#define FIRST_ONLY false // @goal

static int board[N][N]; // 1 is a queen
static long long solutions = 0;

static bool is_safe(int row, int col) {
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

static void report(void) {
    printf("Solution #%lld:\n", ++solutions);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            putchar(board[y][x] == 1 ? 'Q' : '*'); // @cell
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
        board[row][col] = 1; // @place
        if (solve(row + 1)) return true;
        board[row][col] = 0; // @lift
    }
    return false;
}

int main(void) {
    solve(0); // @start
    printf("Total solutions=%lld\n", solutions);
    return 0;
}
