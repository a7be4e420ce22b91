N = 6
taken, rising, falling = set(), set(), set()
x = [0] * N
found = []


def solve(a):
    if a == N:
        found.append(x[:])
        return
    for b in range(N):
        if b in taken or a + b in rising or a - b in falling:
            continue
        taken.add(b); rising.add(a + b); falling.add(a - b)
        x[a] = b
        print("place", (a, b))
        solve(a + 1)
        taken.discard(b); rising.discard(a + b); falling.discard(a - b)  # undo


print("N =", N)
solve(0)
print("Total:", len(found))
