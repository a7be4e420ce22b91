N = 6
grid = [[0] * N for _ in range(N)]
x = [0] * N
found = []


def safe(a, b):
    for i in range(a):
        if grid[i][b]:
            return False
    i, j = a, b
    while i >= 0 and j >= 0:
        if grid[i][j]:
            return False
        i, j = i - 1, j - 1
    i, j = a, b
    while i >= 0 and j < N:
        if grid[i][j]:
            return False
        i, j = i - 1, j + 1
    return True


def solve(a):
    if a == N:
        found.append(x[:])
        return
    for b in range(N):
        if safe(a, b):
            grid[a][b] = 1
            print("place", (a, b))
            solve(a + 1)
            grid[a][b] = 0  # undo


print("N =", N)
solve(0)
print("Total:", len(found))
