"""Runs a student's Python program, and reports its recursive calls and what it writes.

The report is one JSON object a line. `src/debug/program/log.rs` reads it, and says what each means.
"""

# ruff: noqa: S102, BLE001 - running any program, and reporting any error in it, is the job

from __future__ import annotations

import ast
import builtins
import io
import json
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, NoReturn

FILE = "<program>"
PROBE = "_queenwalk_"
# A longer collection is a list of results, and not a board.
MOST_ITEMS = 70
LONGEST_TEXT = 4000

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ATOMS = (int, float, bool, str, type(None))
COLLECTIONS = (list, tuple, set, frozenset, deque)
CHANGES = {"append", "pop", "add", "remove", "extend", "insert"}


class Ended(BaseException):
    """Unwinds a program whose report is complete."""


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes below one, without those of the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, FUNCTIONS):
            yield child
            yield from own_nodes(child)


def callee(node: ast.AST) -> str | None:
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def call_graph(tree: ast.AST) -> dict[str, set[str | None]]:
    graph: dict[str, set[str | None]] = {}
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            graph.setdefault(node.name, set()).update(map(callee, own_nodes(node)))
    return graph


def calls_itself(name: str, graph: dict[str, set[str | None]]) -> bool:
    reached = set(graph[name])
    while (
        more := {last for each in reached for last in graph.get(each or "", ())}
        - reached
    ):
        reached |= more
    return name in reached


def is_write(node: ast.AST) -> bool:
    is_stored = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
    return is_stored or callee(node) in CHANGES


def probe(method: str, *arguments: Any) -> ast.Call:
    nodes = [
        each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments
    ]
    return ast.Call(
        ast.Attribute(ast.Name(PROBE, ast.Load()), method, ast.Load()), nodes, []
    )


class Instrumenter(ast.NodeTransformer):
    """Adds probes to the functions that call themselves, and to the loops that change a collection."""

    def __init__(self, tree: ast.AST) -> None:
        graph = call_graph(tree)
        self.recursive = {name for name in graph if calls_itself(name, graph)}
        self.in_recursion = False
        self.in_loop = False

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        outer = (self.in_recursion, self.in_loop)
        self.in_recursion, self.in_loop = node.name in self.recursive, False
        self.generic_visit(node)
        if self.in_recursion:
            names = tuple(
                each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)
            )
            enter = ast.Expr(probe("enter", node.name, node.lineno, names))
            node.body = [enter, ast.Try(node.body, [], [], [ast.Expr(probe("leave"))])]
        self.in_recursion, self.in_loop = outer
        return node

    def visit_While(self, node: ast.While) -> ast.While:
        outer = self.in_loop
        self.in_loop = outer or any(map(is_write, own_nodes(node)))
        self.generic_visit(node)
        self.in_loop = outer
        return node

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        if self.in_recursion and callee(node) in self.recursive:
            return probe("second", probe("note", node.lineno), node)
        return node

    def visit_Return(self, node: ast.Return) -> ast.Return:
        self.generic_visit(node)
        if self.in_recursion:
            node.value = probe("result", node.lineno, node.value or None)
        return node

    def visit_Assign(self, node: ast.stmt) -> list[ast.stmt]:
        self.generic_visit(node)
        if not (self.in_recursion or self.in_loop):
            return [node]
        note = ast.Expr(
            probe("note" if self.in_recursion else "note_loop", node.lineno)
        )
        return [node, ast.copy_location(note, node)]

    visit_AugAssign = visit_AnnAssign = visit_Delete = visit_Expr = visit_Assign


def is_own_object(value: Any) -> bool:
    return type(value).__module__ == "__main__" and hasattr(value, "__dict__")


def freeze(value: Any) -> str | None:
    """A value as text, or None for what is no data, such as a function."""
    if isinstance(value, int) and value.bit_length() > 4000:
        return "…"
    if isinstance(value, ATOMS):
        return repr(value)[:LONGEST_TEXT]
    if isinstance(value, dict):
        return (
            repr(dict(value))[:LONGEST_TEXT]
            if len(value) <= MOST_ITEMS
            else f"… {len(value)} items"
        )
    if not isinstance(value, COLLECTIONS):
        return None
    first = next(iter(value), None)
    inner = next(iter(first), None) if isinstance(first, COLLECTIONS) else None
    holds_boards = isinstance(inner, COLLECTIONS) or (
        isinstance(inner, str) and len(inner) > 3
    )
    if holds_boards or len(value) > MOST_ITEMS:
        return f"… {len(value)} items"
    if is_own_object(first):
        return repr([tuple(getattr(each, "__dict__", {}).values()) for each in value])[
            :LONGEST_TEXT
        ]
    return repr(list(value) if isinstance(value, deque) else value)[:LONGEST_TEXT]


def gather(scope: Any, found: dict[str, str], prefix: str = "") -> None:
    for name, value in scope.items():
        if name.startswith(("__", ".")) or callable(value) or name == PROBE:
            continue
        if (text := freeze(value)) is not None:
            found[prefix + name] = text
        elif is_own_object(value) and prefix.count(".") < 2:
            gather(vars(value), found, f"{prefix}{name}.")


class Recorder(io.TextIOBase):
    """The probes, and the program's standard output."""

    def __init__(self, limits: dict[str, int], send: Callable[[str], None]) -> None:
        self.left = dict(limits)
        self.send = send
        self.batch: list[str] = []
        self.count = 0
        self.is_over = False
        self.seen: dict[str, str] = {}
        self.outer: list[FrameType] = []
        self.frames: list[FrameType] = []
        self.results: list[tuple[int, str | None]] = []

    def emit(self, kind: str, body: Any) -> None:
        if self.is_over:
            raise Ended
        self.batch.append(json.dumps({kind: body}))
        self.count += 1
        # A program that hangs is killed from outside, so the start of a report is never held back.
        if self.count < 500 or len(self.batch) >= 200:
            self.flush_batch()

    def flush_batch(self) -> None:
        self.send("".join(line + "\n" for line in self.batch))
        self.batch = []

    def end(self, kind: str, body: Any) -> NoReturn:
        self.emit(kind, body)
        self.batch.append('"end"')
        self.flush_batch()
        self.is_over = True
        raise Ended

    def spend(self, limit: str, amount: int) -> None:
        self.left[limit] -= amount
        if self.left[limit] < 0:
            self.end("stop", limit)

    def write(self, text: str) -> int:
        self.emit("print", text[: max(0, self.left["output"])])
        self.spend("output", len(text.encode(errors="replace")))
        return len(text)

    def changes(self, frame: FrameType) -> list[tuple[str, str | None]]:
        now: dict[str, str] = {}
        gather(frame.f_globals, now)
        for each in [*self.outer, frame]:
            if each.f_code.co_name != "<module>":
                gather(each.f_locals, now)
        changed: list[tuple[str, str | None]] = [
            pair for pair in now.items() if self.seen.get(pair[0]) != pair[1]
        ]
        changed += [(name, None) for name in self.seen.keys() - now.keys()]
        self.seen = now
        return changed

    def note(self, line: int, depth: int = 1) -> None:
        frame = sys._getframe(depth)
        # A generator passes a result on while the calls below it are still open.
        if frame not in self.frames[:-1]:
            self.emit("at", {"line": line, "vars": self.changes(frame)})

    def note_loop(self, line: int) -> None:
        if not self.results and self.left["loops"] > 0:
            self.left["loops"] -= 1
            self.note(line, 2)

    def second(self, _: None, value: Any) -> Any:
        return value

    def enter(self, name: str, line: int, parameters: tuple[str, ...]) -> None:
        frame = sys._getframe(1)
        self.spend("calls", 1)
        if not self.results:
            callers = [
                each
                for each, _ in traceback.walk_stack(frame.f_back)
                if each.f_code.co_filename == FILE
            ]
            self.outer = callers[:4][::-1]
        arguments = [
            freeze(frame.f_locals.get(each)) or "…"
            for each in parameters
            if each != "self"
        ]
        self.emit(
            "call",
            {
                "name": name,
                "line": line,
                "args": arguments,
                "vars": self.changes(frame),
            },
        )
        self.frames.append(frame)
        self.results.append((0, None))

    def result(self, line: int, value: Any) -> Any:
        if value is True:
            self.note(line, 2)
        self.results[-1:] = [(line, None if value is None else freeze(value) or "…")]
        return value

    def leave(self) -> None:
        if self.results and not self.is_over:
            self.frames.pop()
            line, value = self.results.pop()
            self.emit(
                "back",
                {"line": line, "value": value, "raised": sys.exc_info()[0] is not None},
            )
        if not self.results:
            self.outer = []


class Keyboard(io.StringIO):
    """Standard input, which asks the page for more when the program has read it all."""

    def __init__(self, text: str, recorder: Recorder) -> None:
        super().__init__(text + "\n" if text and not text.endswith("\n") else text)
        self.recorder = recorder

    def ask(self, prompt: Any = "") -> str:
        self.recorder.write(str(prompt))
        return (super().readline() or self.recorder.end("input", str(prompt))).rstrip(
            "\n"
        )

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return (
            super().readline(size)
            if self.getvalue()
            else self.recorder.end("input", "")
        )

    def read(self, size: int | None = -1) -> str:
        return super().read(size) if self.getvalue() else self.recorder.end("input", "")


def entry_point(tree: ast.Module) -> str | None:
    """A call of the last function that nothing calls, with 6 for each argument that it needs."""
    called = {
        name
        for each, names in call_graph(tree).items()
        for name in names
        if name != each
    }
    entries = []
    for node in tree.body:
        owner = f"{node.name}()." if isinstance(node, ast.ClassDef) else ""
        for each in node.body if isinstance(node, ast.ClassDef) else [node]:
            if (
                isinstance(each, FUNCTIONS)
                and each.name not in called
                and not each.name.startswith("_")
            ):
                marks = [getattr(mark, "id", "") for mark in each.decorator_list]
                has_self = bool(owner) and "staticmethod" not in marks
                needed = len(each.args.args) - len(each.args.defaults) - has_self
                entries.append(f"{owner}{each.name}({', '.join(['6'] * needed)})")
    return entries[-1] if entries else None


def describe(error: BaseException) -> dict[str, Any]:
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ]
    if isinstance(error, SyntaxError):
        return {
            "line": error.lineno if error.filename == FILE else 0,
            "message": f"{type(error).__name__}: {error.msg}",
        }
    line = lines[-1] if lines else 0
    if isinstance(error, ModuleNotFoundError):
        return {"line": line, "message": "", "missing": error.name}
    return {
        "line": line,
        "message": f"{type(error).__name__}: {error}"[:500].removesuffix(": "),
    }


def execute(request: dict[str, Any], recorder: Recorder, keyboard: Keyboard) -> None:
    tree = ast.parse(request["source"], FILE)
    entry = entry_point(tree)
    code = compile(
        ast.fix_missing_locations(Instrumenter(tree).visit(tree)),
        FILE,
        "exec",
        dont_inherit=True,
    )
    scope: dict[str, Any] = {
        "__name__": "__main__",
        "__builtins__": {**vars(builtins), "input": keyboard.ask},
        PROBE: recorder,
    }
    # Online judges provide these names.
    exec("from typing import *", scope["__builtins__"])
    exec(code, scope)
    if request["call"]:
        line = ast.parse(request["call"], "<call>").body[-1]
        if not isinstance(line, ast.Expr) or ";" in request["call"]:
            return exec(request["call"], scope)
        value = eval(request["call"], scope)
        for each in value if isinstance(value, Iterator) else [value]:
            if each is not None:
                print(each)
    elif recorder.count == 0 and entry:
        recorder.emit("entry", entry)


def run(request_text: str, send: Callable[[str], None]) -> None:
    request = json.loads(request_text)
    recorder = Recorder(request["limits"], send)
    keyboard = Keyboard(request["input"], recorder)
    before = (sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.getrecursionlimit())
    sys.stdin, sys.stdout, sys.stderr = keyboard, recorder, recorder
    sys.argv = ["program.py", *request["input"].split()]
    try:
        try:
            execute(request, recorder, keyboard)
            recorder.end("print", "")
        except (SystemExit, IndexError) as error:
            if (
                "argv" in request["source"]
                and not request["input"]
                and recorder.left["calls"] == request["limits"]["calls"]
            ):
                recorder.end("input", "The program's arguments:")
            recorder.end(
                *(
                    ("print", "")
                    if isinstance(error, SystemExit)
                    else ("error", describe(error))
                )
            )
        except MemoryError:
            recorder.end("stop", "memory")
        except Exception as error:
            recorder.end("error", describe(error))
    except Ended:
        pass
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.argv = before[:4]
        sys.setrecursionlimit(before[4])
