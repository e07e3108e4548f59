"""The small faults that can be put into a Python file, one at a time."""

import ast
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path

_OTHER_COMPARISON: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}
_OTHER_ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Pow: ast.Mult,
}
_OTHER_FUNCTION = {"min": "max", "max": "min", "any": "all", "all": "any"}

Code = ast.expr | ast.stmt


@dataclass(frozen=True)
class Mutant:
    file: Path
    scope: str
    """The class and function that it is in."""
    old: Code
    new: Code

    @property
    def change(self) -> str:
        return f"{ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"

    def source(self) -> str:
        """Returns the whole file with the fault in it."""
        tree = ast.parse(self.file.read_bytes())
        return ast.unparse(_Swap(self.old, self.new).visit(tree))


def mutants_of(file: Path) -> Iterator[Mutant]:
    for scope, node in _walk(ast.parse(file.read_bytes()), ""):
        for faulty in _faults(node):
            yield Mutant(file, scope, node, faulty)
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            yield Mutant(file, scope, node.test, ast.UnaryOp(ast.Not(), node.test))


def _walk(parent: ast.AST, scope: str) -> Iterator[tuple[str, Code]]:
    """Yields each statement and expression, except decorators and `strict=`, which hold no rule."""
    if isinstance(parent, ast.FunctionDef | ast.ClassDef):
        scope = f"{scope}.{parent.name}".lstrip(".")
    for node in ast.iter_child_nodes(parent):
        if node in getattr(parent, "decorator_list", ()) or (isinstance(node, ast.keyword) and node.arg == "strict"):
            continue
        if isinstance(node, Code):
            yield scope, node
        yield from _walk(node, scope)


def _faults(node: Code) -> Iterator[Code]:
    match node:
        case ast.Compare(left, operators, others):
            for index, operator in enumerate(operators):
                swapped = list(operators)
                swapped[index] = _OTHER_COMPARISON[type(operator)]()
                yield ast.Compare(left, swapped, others)
        case ast.BinOp() | ast.AugAssign() if type(node.op) in _OTHER_ARITHMETIC:
            changed = copy(node)
            changed.op = _OTHER_ARITHMETIC[type(node.op)]()
            yield changed
        case ast.BoolOp(joint, values):
            yield ast.BoolOp(ast.Or() if isinstance(joint, ast.And) else ast.And(), values)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(number) | float(number)):
            yield ast.Constant(number + 1)
        case ast.Name(name) if name in _OTHER_FUNCTION:
            yield ast.Name(_OTHER_FUNCTION[name])
    yield from _dropped(node)


def _dropped(node: Code) -> Iterator[Code]:
    """Leaves a statement out, unless that could only crash: names stay bound, and a generator stays one."""
    match node:
        case ast.Expr(ast.Yield() | ast.YieldFrom()):
            yield ast.Expr(ast.YieldFrom(ast.Tuple([])))
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Continue() | ast.Break():
            yield ast.Pass()


class _Swap(ast.NodeTransformer):
    def __init__(self, old: Code, new: Code) -> None:
        self._old, self._new = ast.dump(old, include_attributes=True), new
        self._kind = type(old)

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node) is self._kind and ast.dump(node, include_attributes=True) == self._old:
            return self._new
        return self.generic_visit(node)
