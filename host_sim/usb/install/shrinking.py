"""The firmware's source, rewritten just before it is compiled so that it takes less of the heap.

A Pico keeps every name that it has ever loaded, letter by letter, and a place in a table for each
that a module defines or imports. So names for type checkers go, a named number becomes the number,
and private variables get short names. Public names stay for other programs, and functions' names
stay for tracebacks.
"""

import ast
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from string import ascii_letters, ascii_uppercase

_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")
_PRIVATE = re.compile(r"_[A-Za-z]\w+")
_ARITHMETIC = (ast.Constant, ast.Name, ast.Tuple, ast.BinOp, ast.UnaryOp)
_SMALL = range(-(2**30), 2**30)  # a larger number would take memory wherever it stood

Numbers = dict[str, int]


def shrunk(package: str, sources: dict[str, bytes]) -> dict[str, bytes]:
    """`sources` are by their paths inside the package. A faulty one raises SyntaxError."""
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    modules = {_module(package, path): tree for path, tree in trees.items()}
    for tree in trees.values():
        tree.body = [line for line in tree.body if not _is_for_type_checkers(line)]

    @cache
    def numbers_in(module: str) -> Numbers:
        known: Numbers = {}
        for line in modules[module].body:
            if isinstance(line, ast.ImportFrom) and line.module in modules:
                theirs = numbers_in(line.module)
                known |= {
                    n.asname or n.name: theirs[n.name] for n in line.names if n.name in theirs
                }
            known |= _numbers_set_by(line, known)
        times_set = Counter(_names_set_in(modules[module]))
        return {name: number for name, number in known.items() if times_set[name] <= 1}

    numbers = {path: numbers_in(_module(package, path)) for path in trees}
    for path, tree in trees.items():
        _WithNumbers(numbers[path]).visit(tree)
    _shorten_private_names([node for tree in trees.values() for node in ast.walk(tree)])
    return {path: ast.unparse(tree).encode() for path, tree in trees.items()}


def _module(package: str, path: str) -> str:
    return f"{package}/{path}".removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_for_type_checkers(line: ast.stmt) -> bool:
    match line:
        case (
            ast.ImportFrom(module="__future__")
            | ast.Assign(targets=[ast.Name("TYPE_CHECKING")])
            | ast.If(test=ast.Name("TYPE_CHECKING"), orelse=[])
        ):
            return True
    return False


def _names_set_in(tree: ast.AST) -> list[str]:
    return [
        node.arg if isinstance(node, ast.arg) else node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.arg)
        or (isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load))
    ]


def _numbers_set_by(line: ast.stmt, known: Numbers) -> Numbers:
    """Those of a line such as `WIDE, HIGH = 8, 2 * ROWS`."""
    found: dict[str, object] = {}
    if isinstance(line, ast.Assign) and all(
        isinstance(node, _ARITHMETIC) for node in ast.walk(line) if isinstance(node, ast.expr)
    ):
        with suppress(NameError):  # it needs something that is no number
            exec(ast.unparse(line), dict(known), found)
    return {
        name: value
        for name, value in found.items()
        if _CONSTANT.fullmatch(name) and type(value) is int and value in _SMALL
    }


class _WithNumbers(ast.NodeTransformer):
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if isinstance(node.ctx, ast.Load) and node.id in self._numbers:
            return ast.parse(str(self._numbers[node.id]), mode="eval").body
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        node.names = [n for n in node.names if (n.asname or n.name) not in self._numbers]
        return node if node.names else ast.Pass()

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        targets = [n for each in node.targets for n in getattr(each, "elts", [each])]
        names = [getattr(target, "id", "") for target in targets]
        if all(name.startswith("_") and name in self._numbers for name in names):
            return ast.Pass()
        return self.generic_visit(node)


def _shorten_private_names(nodes: list[ast.AST]) -> None:
    """Each has one short name everywhere, as a class may inherit from another module's."""
    uses = [(node, field) for node in nodes for field in ("id", "attr") if hasattr(node, field)]
    # Definitions, imports, arguments and strings keep their spelling, so other uses must too.
    spelled = {getattr(n, field, None) for n in nodes for field in ("name", "asname", "arg")}
    spelled |= {n.value for n in nodes if isinstance(n, ast.Constant)}
    spelled |= {name for n in nodes if isinstance(n, ast.Global | ast.Nonlocal) for name in n.names}
    names = {getattr(node, field) for node, field in uses}
    pairs = map("".join, product(ascii_uppercase, ascii_letters))
    free = (pair for pair in pairs if pair not in names and pair not in spelled)
    short = {name: next(free) for name in sorted(names - spelled) if _PRIVATE.fullmatch(name)}
    for node, field in uses:
        name = getattr(node, field)
        setattr(node, field, short.get(name, name))
