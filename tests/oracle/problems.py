#!/usr/bin/env python3
"""The meaning of a step in the other backtracking problems, written for clarity and not for speed.

    problems.py 'problem=subset&numbers=3,5,6,7&target=15'               every step, one JSON object a line
    problems.py --last 'problem=colouring&graph=1-2,2-3,3-1&colours=3'   the final state only

Settings are those of a link, spelled cleanly.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, Union
from urllib.parse import parse_qsl

Choice = Union[int, str]
Path = tuple[Choice, ...]


class Problem(Protocol):
    def choices(self, path: Path) -> Sequence[Choice]:
        """What is tried below a node, in order."""

    def is_promising(self, path: Path) -> bool:
        """Whether the last choice of the path is kept."""

    def is_solution(self, path: Path) -> bool:
        """Whether a kept node is an answer. Nothing is tried below one."""


@dataclass(frozen=True)
class SubsetSum:
    """A choice is 1 (with the next number) or 0 (without it). The numbers are sorted."""

    numbers: tuple[int, ...]
    target: int

    def total(self, path: Path) -> int:
        return sum(number for number, is_in in zip(self.numbers, path) if is_in)

    def choices(self, path: Path) -> Sequence[Choice]:
        return (1, 0) if len(path) < len(self.numbers) else ()

    def is_promising(self, path: Path) -> bool:
        missing, rest = self.target - self.total(path), self.numbers[len(path) :]
        return missing == 0 or (bool(rest) and rest[0] <= missing <= sum(rest))

    def is_solution(self, path: Path) -> bool:
        return self.total(path) == self.target


@dataclass(frozen=True)
class Graph:
    vertices: tuple[str, ...]
    edges: frozenset[frozenset[str]]

    @classmethod
    def from_link(cls, text: str) -> "Graph":
        items = [item.split("-") for item in text.split(",")]
        names = {name for item in items for name in item}
        ordered = sorted(names, key=int) if all(name.isdigit() for name in names) else sorted(names)
        return cls(tuple(ordered), frozenset(frozenset(item) for item in items if len(item) == 2))

    def joins(self, a: Choice, b: Choice) -> bool:
        return frozenset((a, b)) in self.edges


@dataclass(frozen=True)
class Colouring:
    """A choice is the colour, from 1, of the next vertex."""

    graph: Graph
    colours: int

    def choices(self, path: Path) -> Sequence[Choice]:
        return range(1, self.colours + 1)

    def is_promising(self, path: Path) -> bool:
        *earlier, (vertex, colour) = zip(self.graph.vertices, path)
        return not any(colour == used and self.graph.joins(vertex, other) for other, used in earlier)

    def is_solution(self, path: Path) -> bool:
        return len(path) == len(self.graph.vertices)


@dataclass(frozen=True)
class HamiltonianCycle:
    """The root is the first vertex, and a choice is the next one. Each cycle is found in both directions."""

    graph: Graph

    def choices(self, path: Path) -> Sequence[Choice]:
        return [vertex for vertex in self.graph.vertices[1:] if vertex not in path]

    def is_promising(self, path: Path) -> bool:
        return self.graph.joins(*(self.graph.vertices[0], *path)[-2:])

    def is_solution(self, path: Path) -> bool:
        is_full = len(path) > 1 and not self.choices(path)
        return is_full and self.graph.joins(path[-1], self.graph.vertices[0])


def from_link(given: dict[str, str]) -> Problem:
    if given["problem"] == "subset":
        return SubsetSum(tuple(sorted(map(int, given["numbers"].split(",")))), int(given["target"]))
    if given["problem"] == "colouring":
        return Colouring(Graph.from_link(given["graph"]), int(given["colours"]))
    return HamiltonianCycle(Graph.from_link(given["graph"]))


def events(problem: Problem, path: Path = ()) -> Iterator[tuple[str, Choice, Path]]:
    """What happened, to which choice, and the choices that stand afterwards."""
    for choice in problem.choices(path):
        child = (*path, choice)
        if not problem.is_promising(child):
            yield "reject", choice, path
            continue
        yield "place", choice, child
        if not problem.is_solution(child):
            yield from events(problem, child)
        yield "backtrack", choice, path


def states(link: str) -> Iterator[dict[str, object]]:
    given = dict(parse_qsl(link))
    problem = from_link(given)
    tally = {"tries": 0, "placements": 0, "solutions": 0}
    yield {"step": 0, "event": "start", "choice": None, "path": (), **tally}
    for step, (event, choice, path) in enumerate(events(problem), 1):
        tally["tries"] += event != "backtrack"
        tally["placements"] += event == "place"
        tally["solutions"] += event == "place" and problem.is_solution(path)
        yield {"step": step, "event": event, "choice": choice, "path": path, **tally}
        if tally["solutions"] and given.get("goal") == "first":
            return


if __name__ == "__main__":
    found = list(states(sys.argv[-1]))
    for state in found[-1:] if "--last" in sys.argv else found:
        print(json.dumps(state))
