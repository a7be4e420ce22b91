# Hamiltonian cycles by backtracking, one vertex at a time.
GRAPH = {"a": ["b"], "b": ["a"]}  # @data
FIRST_ONLY = False  # @goal

start = next(iter(GRAPH))
path = [start]


# Extends the path from its last vertex. True means that the search is over.
def solve(last: str) -> bool:
    if len(path) == len(GRAPH) > 2 and start in GRAPH[last]:
        print(*path, start)  # @solution
        return FIRST_ONLY
    for vertex in GRAPH:
        if vertex in path:
            continue
        if vertex not in GRAPH[last]:
            continue  # @reject
        path.append(vertex)  # @place
        if solve(vertex):
            return True
        path.pop()  # @lift
    return False


solve(start)  # @start
