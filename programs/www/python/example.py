"""Reads a job's `call`, which is code or a judge's example, and suggests one if it is missing."""

import ast
import re

from program import Program, last_name
from rewriter import hook
from scopes import FUNCTIONS, Function, parameters
from source import clean

JSON_WORDS = {"true": True, "false": False, "null": None}
FULL_WIDTH = str.maketrans("，＝［］“”", ',=[]""')
STRING = r""" "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' """.replace(" ", "")
# The usual names of such parameters, and a field that a program which takes one would use.
LINKED = {"TreeNode": (r"root\d?|subRoot|node|tree|[pq]", "left"), "ListNode": (r"head[\dAB]?|l(ist)?[12]", "next")}


def signature(program: Program, function: Function) -> tuple[str, list[ast.arg]]:
    """What to call, and the parameters that its caller fills."""
    given = [*function.args.posonlyargs, *function.args.args]
    if function not in program.methods:
        return function.name, given
    owner = program.scope_of[function]
    if "staticmethod" in map(last_name, function.decorator_list):
        return f"{owner.class_name}.{function.name}", given
    needed = [
        name for it in owner.defined.get("__init__", []) if isinstance(it, FUNCTIONS) for name in required(it)[1:]
    ]
    return f"{owner.class_name}({', '.join(needed)}).{function.name}", given[1:]


def required(function: Function) -> list[str]:
    count = len(function.args.posonlyargs) + len(function.args.args) - len(function.args.defaults)
    return parameters(function)[:count]


def offer(program: Program) -> str:
    if not (function := program.outermost(program.entry_points())):
        return ""
    callee, given = signature(program, function)
    return f"{callee}({', '.join(it.arg for it in given if it.arg in required(function))})"


def example_arguments(text: str) -> list[tuple[str | None, ast.expr]] | None:
    """The names and values in a judge's example, or None if the text is not one."""
    lines = [line.strip().rstrip(",;") for line in text.split("\n") if line.strip()]
    # A value may go on over several lines, so try the lines as they are before trying them as one value each.
    for joined in (text, ",".join(lines), re.sub(r"([\[({]),", r"\1", ",".join(lines)), text.replace(";", ",")):
        try:
            call = ast.parse(f"f({joined}\n)", mode="eval").body
        except SyntaxError:
            continue
        # Lines such as `[1]` and `[2]` would also read as one subscript.
        if isinstance(call, ast.Call) and not any(map(spans_values, ast.walk(call))):
            return [(None, it) for it in call.args] + [(it.arg, it.value) for it in call.keywords]
    return None


def spans_values(node: ast.AST) -> bool:
    return isinstance(node, (ast.Subscript, ast.BinOp, ast.Constant)) and node.lineno != node.end_lineno


def example_call(program: Program, function: Function, text: str) -> str | None:
    """The call that a judge's example stands for, or None if the text is code."""
    # Names and values may be on alternate lines.
    text = re.sub(r"=\s*\n", "= ", text)
    arguments = example_arguments(text) or example_arguments(text.translate(FULL_WIDTH))
    if not arguments:
        return None
    called = {last_name(node.func) for _, value in arguments for node in ast.walk(value) if isinstance(node, ast.Call)}
    if called & ({"print"} | {it.name for it in program.functions}):
        return None
    callee = signature(program, function)[0]
    # A learner may have renamed the parameters.
    is_named = all(name in parameters(function) for name, _ in arguments if name)
    texts = [f"{name}=" * bool(name and is_named) + ast.unparse(value) for name, value in arguments]
    return f"{callee}({', '.join(texts)})"


def example_input(text: str) -> str:
    """Drops the headings of a judge's example, and all from its output on."""
    text = re.sub(r"(?i)^(?:>>> |(?:(?:example|示例)\s*\d*\s*[:：]\s*)?(?:input|输入)\s*[:：]\s*)", "", text)
    for found in re.finditer(rf"(?i){STRING}|(?P<end>(?:\boutput|输出|\bexplanation|解释)\s*[:：])", text):
        # In code, the word may be a variable that ends a line such as `for x in output:`.
        if found["end"] and not re.search(r"\b(?:in|if|while|not)\s+$", text[: found.start()]):
            return text[: found.start()]
    return text


def linked_kind(program: Program, function: Function, parameter: ast.arg) -> str | None:
    """Whether a parameter takes a TreeNode or a ListNode, by its annotation, its docstring or its name."""
    documented = re.search(rf":type {parameter.arg}:(.*)", ast.get_docstring(function) or "")
    declared = ast.unparse(parameter.annotation) if parameter.annotation else documented and documented[1]
    fields = {node.attr for node in program.scope_of if isinstance(node, ast.Attribute)}
    for kind, (names, link) in LINKED.items():
        if kind in declared if declared else link in fields and re.fullmatch(names, parameter.arg):
            return kind
    return None


def link_arguments(program: Program, function: Function, call: ast.Call) -> None:
    """Wraps the arguments that stand for trees or linked lists in code that builds them."""
    given = signature(program, function)[1]

    def linked(parameter: ast.arg | None, value: ast.expr) -> ast.expr:
        kind = parameter and linked_kind(program, function, parameter)
        return ast.parse(f"_bv_build({kind}, {kind!r}, {ast.unparse(value)})", mode="eval").body if kind else value

    call.args[: len(given)] = map(linked, given, call.args)
    for keyword in call.keywords:
        keyword.value = linked(next((it for it in given if it.arg == keyword.arg), None), keyword.value)


class JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(JSON_WORDS[node.id]) if node.id in JSON_WORDS and isinstance(node.ctx, ast.Load) else node


def parse_call(program: Program, text: str) -> list[ast.stmt]:
    """The statements that a job's `call` stands for. They print what the last gives."""
    text = example_input(clean(text).strip())
    # An example's values cannot be meant for a test or a `main` that takes none.
    function = program.outermost([it for it in program.entry_points() if signature(program, it)[1]])
    tree = ast.parse(function and example_call(program, function, text) or text)
    for node in list(ast.walk(tree)):
        if function and isinstance(node, ast.Call) and last_name(node.func) == function.name:
            link_arguments(program, function, node)
    if JSON_WORDS.keys().isdisjoint(program.module.assigned):
        JsonWords().visit(tree)
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        if isinstance(call := last.value, ast.Call):
            call.args = [it if isinstance(it, ast.Starred) else hook("display.watch", it) for it in call.args]
            for keyword in call.keywords:
                keyword.value = hook("display.watch", keyword.value)
        last.value = hook("display.show", last.value)
    return ast.fix_missing_locations(tree).body
