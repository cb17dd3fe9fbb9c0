"""Takes a test apart, so that the record can say which part decided it and with what values.

tracing/conditions.ts does the same for JavaScript and C++.
"""

import ast
from typing import Any

from program import Program, walk

OPERATORS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-"}
JUMPS = (ast.Return, ast.Break, ast.Continue)
# Under a `not`, the parts of a chain are joined by the other operator.
DUAL: dict[str | None, str | None] = {"and": "or", "or": "and", None: None}


def chain_of(node: ast.expr) -> tuple[str | None, list[ast.expr]]:
    """The operator of a chain, and its operands. `0 <= r < n` is one too, if reading its middle twice is harmless."""
    if isinstance(node, ast.BoolOp):
        return "and" if isinstance(node.op, ast.And) else "or", node.values
    match node:
        case ast.Compare(low, [first, second], [ast.Name() as middle, high]):
            return "and", [link(low, first, middle), link(middle, second, high)]
    return None, []


def link(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    """One comparison of a chain. It has no place in the source, so its text is made from its tree."""
    return ast.Compare(left, [operator], [right], lineno=left.lineno, col_offset=left.col_offset)


def terms_of(side: ast.expr) -> list[tuple[str, ast.expr]]:
    if isinstance(side, ast.BinOp) and type(side.op) in SIGNS:
        return [*terms_of(side.left), (SIGNS[type(side.op)], side.right)]
    return [("+", side)]


def comparison_of(node: ast.expr) -> tuple[list[str] | None, list[ast.expr]]:
    """A site's `comparison`, and the terms whose values are logged with it."""
    if not isinstance(node, ast.Compare) or len(node.ops) > 1 or type(node.ops[0]) not in OPERATORS:
        return None, []
    operator, sides = OPERATORS[type(node.ops[0])], [node.left, *node.comparators]
    # The outcome of `seen[i] == 0` says all that its values would.
    if operator in ("==", "!=") and any(isinstance(side, ast.Constant) for side in sides):
        return None, []
    left, right = map(terms_of, sides)
    signs = ["".join(sign for sign, _ in side) for side in (left, right)]
    return [signs[0], operator, signs[1]], [term for _, term in left + right]


def gives_up(statement: ast.AST) -> bool:
    if isinstance(statement, ast.Return):
        return not statement.value or isinstance(statement.value, ast.Constant) and not statement.value.value
    return isinstance(statement, JUMPS)


def statements_after(program: Program, statement: ast.AST) -> list[ast.stmt]:
    """Those that run after this one, up to a jump or the end of its loop or function."""
    parent = program.parents[statement]
    blocks = [value for _, value in ast.iter_fields(parent) if isinstance(value, list) and statement in value]
    later = blocks[0][blocks[0].index(statement) + 1 :]
    goes_on = isinstance(parent, ast.If) and not any(isinstance(it, JUMPS) for it in later)
    return later + statements_after(program, parent) if goes_on else later


def branching_of(program: Program, branch: ast.If | ast.IfExp) -> dict[str, Any] | None:
    """What each outcome of a test leads to. If one arm jumps away, the following statements belong to the other."""

    def count_calls(nodes: list[Any]) -> int:
        return sum(map(program.is_search_call, walk(nodes)))

    if program.calls_search(branch.test):
        return None
    blocks: list[list[Any]] = [it if isinstance(it, list) else [it] for it in (branch.body, branch.orelse)]
    blocks = [[it for it in block if not isinstance(it, ast.Pass)] for block in blocks]
    jumps = [bool(block) and isinstance(block[-1], JUMPS) for block in blocks]
    following = statements_after(program, branch) if any(jumps) else []
    calls = [count_calls(blocks[it] + following * (jumps[1 - it] and not jumps[it])) for it in (0, 1)]
    acts = [(jumps[it] or bool(blocks[1 - it])) and not all(map(gives_up, blocks[it])) for it in (0, 1)]
    return {
        "arms": [{"calls": calls[it], "acts": acts[it]} for it in (0, 1)],
        "otherCalls": count_calls([program.scope_of[branch].host.node]) - sum(calls),
    }
