# Graph colouring by backtracking, one vertex at a time.
GRAPH, COLOURS = {"a": ["b"], "b": ["a"]}, 2  # @data
FIRST_ONLY = False  # @goal

vertices = list(GRAPH)
colour_of: dict[str, int] = {}


def is_promising(vertex: str, colour: int) -> bool:
    return all(colour_of.get(other) != colour for other in GRAPH[vertex])


# Colours vertex k and all later ones. True means that the search is over.
def solve(k: int) -> bool:
    if k == len(vertices):
        print(colour_of)  # @solution
        return FIRST_ONLY
    for colour in range(1, COLOURS + 1):
        if not is_promising(vertices[k], colour):
            continue  # @reject
        colour_of[vertices[k]] = colour  # @place
        if solve(k + 1):
            return True
        del colour_of[vertices[k]]  # @lift
    return False


solve(0)  # @start
