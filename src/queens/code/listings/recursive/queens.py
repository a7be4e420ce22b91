# N-Queens by recursive backtracking, one row at a time.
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


# Fills this row and all later ones. True means that the search is over.
def solve(row):
    if row == N:
        report()  # @solution
        return FIRST_ONLY
    for col in range(N):
        if not is_safe(row, col):
            continue  # @reject
        queens[row] = col  # @place
        if solve(row + 1):
            return True
        queens[row] = -1  # @lift
    return False


if __name__ == "__main__":
    solve(0)  # @start
    print(f"Total solutions={solutions}")
