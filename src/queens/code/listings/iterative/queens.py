# N-Queens by iterative backtracking, one row at a time.
N = 8  # @size
FIRST_ONLY = False  # @goal

queens = [-1] * N  # the column of each row's queen
solutions = 0


def is_safe(row, col):
    for i in range(row):
        if abs(queens[i] - col) in (0, row - i):  # @compare
            return False
    return True


def report():
    global solutions
    solutions += 1
    print(f"Solution #{solutions}:")
    for y in range(N):
        print(*("Q" if queens[y] == x else "*" for x in range(N)))  # @cell
    print()


def solve():
    row, col = 0, 0
    while row > 0 or col < N:
        if row == N or col == N:  # nothing is left to try here
            row -= 1
            col = queens[row]
            queens[row] = -1  # @lift
            col += 1
        elif not is_safe(row, col):  # @reject
            col += 1
        else:
            queens[row] = col  # @place
            if row == N - 1:
                report()  # @solution
                if FIRST_ONLY:
                    return
            row, col = row + 1, 0


if __name__ == "__main__":
    solve()  # @start
    print(f"Total solutions={solutions}")
