# Repair 1: some of these boards are not solutions.
N = 4
queens = [-1] * N


def is_safe(row, col):
    for i in range(row):
        if queens[i] == col or queens[i] - col == row - i:
            return False
    return True


def solve(row):
    if row == N:
        print(queens)
        return
    for col in range(N):
        if is_safe(row, col):
            queens[row] = col
            solve(row + 1)


solve(0)
