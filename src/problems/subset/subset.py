# Subset sum by backtracking: take each number, or leave it out.
NUMBERS, TARGET = [1], 1  # @data
FIRST_ONLY = False  # @goal

chosen: list[int] = []


def is_promising(k: int, total: int) -> bool:
    rest = sum(NUMBERS[k:])
    if total == TARGET:
        return True
    return rest > 0 and total + NUMBERS[k] <= TARGET <= total + rest


# Decides number k and all later ones. True means that the search is over.
def solve(k: int, total: int) -> bool:
    if total == TARGET:
        print(chosen)  # @solution
        return FIRST_ONLY
    for taken in ([NUMBERS[k]], []):
        if not is_promising(k + 1, total + sum(taken)):
            continue  # @reject
        chosen.extend(taken)  # @place
        if solve(k + 1, total + sum(taken)):
            return True
        del chosen[len(chosen) - len(taken) :]  # @lift
    return False


solve(0, 0)  # @start
