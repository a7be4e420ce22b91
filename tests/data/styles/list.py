N = 6
x = [-99] * N
found = []


def safe(a, b):
    for i in range(a):
        if x[i] == b or abs(x[i] - b) == a - i:
            return False
    return True


def solve(a):
    if a == N:
        found.append(x[:])
        return
    for b in range(N):
        if safe(a, b):
            x[a] = b
            print("place", (a, b))
            solve(a + 1)
            x[a] = -99  # undo


print("N =", N)
solve(0)
print("Total:", len(found))
