// N-Queens by recursive backtracking, one row at a time.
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

// Fills this row and all later ones. True means that the search is over.
bool solve(int row) {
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

int main() {
    solve(0); // @start
    std::cout << "Total solutions=" << solutions << '\n';
}
