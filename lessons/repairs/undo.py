# Repair 2: this program finds no solution for four queens.
N = 4
board = [[0] * N for _ in range(N)]


def is_safe(row, col):
    for i in range(row):
        for j in range(N):
            if board[i][j] == 1 and abs(j - col) in (0, row - i):
                return False
    return True


def solve(row):
    if row == N:
        print(*board, sep="\n", end="\n\n")
        return
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            solve(row + 1)


solve(0)
