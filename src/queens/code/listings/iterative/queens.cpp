// N-Queens by iterative backtracking, one row at a time.
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr int N = 8; // @size
constexpr bool FIRST_ONLY = false; // @goal

std::vector<int> queens(N, -1); // the column of each row's queen
long long solutions = 0;

bool is_safe(int row, int col) {
    for (int i = 0; i < row; i++) {
        int gap = std::abs(queens[i] - col);
        if (gap == 0 || gap == row - i) return false; // @compare
    }
    return true;
}

void report() {
    std::cout << "Solution #" << ++solutions << ":\n";
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            std::cout << (queens[y] == x ? 'Q' : '*'); // @cell
            std::cout << (x < N - 1 ? ' ' : '\n');
        }
    }
    std::cout << '\n';
}

void solve() {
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

int main() {
    solve(); // @start
    std::cout << "Total solutions=" << solutions << '\n';
}
