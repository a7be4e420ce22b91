# Repair 3: the search is right, but the list of solutions is not.
N = 5
queens = []
solutions = []


def solve(row):
    if row == N:
        solutions.append(queens)
        return
    for col in range(N):
        if all(abs(queens[i] - col) not in (0, row - i) for i in range(row)):
            queens.append(col)
            solve(row + 1)
            queens.pop()


solve(0)
print(solutions)
