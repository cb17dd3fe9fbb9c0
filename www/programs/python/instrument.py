"""Puts calls to the recorder into a program's recursive functions, and notes facts about each site.

What the facts mean is for `src/recording` to decide.
"""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
GROWS = {"append": "append", "add": "add"}
SHRINKS = ("pop", "remove", "discard", "clear")


def inside(*nodes):
    """Every node in and below these, without entering the functions that they define."""
    for node in nodes:
        yield node
        if not isinstance(node, FUNCTIONS):
            yield from inside(*ast.iter_child_nodes(node))


def names(*nodes):
    return {node.id for node in inside(*nodes) if isinstance(node, ast.Name)}


def callee(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", None))


def base(node):
    """The `board` of `board[r][c]`."""
    return base(node.value) if isinstance(node, ast.Subscript) else node


def mutation(statement):
    """The variable that a statement changes, how, and the expression that says where or with what."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(target, method), [value])) if method in GROWS:
            return base(target), GROWS[method], value
        case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in SHRINKS:
            return base(target), "shrink", target
        case ast.Delete([target, *_]):
            return base(target), "shrink", target
        case ast.AugAssign(target, ast.Add(), ast.List([value])):
            return base(target), "append", value
        case ast.AugAssign(target, ast.Add(), ast.Constant(1)) if not isinstance(target, ast.Subscript):
            return target, "count", target
        case ast.AugAssign(ast.Name() as target, _, value):
            return target, "accumulate", value
        case ast.Assign([ast.Name(name) as target], ast.BinOp(ast.Name(same), _, value)) if name == same:
            return target, "accumulate", value
        case ast.Assign([ast.Tuple([ast.Subscript() as first, ast.Subscript()]) as both], ast.Tuple()):
            return base(first), "swap", both
        case ast.Assign([ast.Subscript() as target, *_], ast.Constant()) | ast.AugAssign(ast.Subscript() as target):
            return base(target), "mark", target
        case ast.Assign([ast.Subscript() as target, *_]):
            return base(target), "fill", target
        case ast.Assign([target, *_]) | ast.AugAssign(target):
            return base(target), "assign", target
    return None, "none", None


def candidate(loop, is_call):
    """What a pass tries: `nums[i]` or `text[start:i]` if the loop puts that somewhere, or else its own variable."""
    if isinstance(loop, ast.While):
        return '"·"'
    if callee(loop.iter) == "enumerate" and isinstance(loop.target, ast.Tuple):
        return ast.unparse(loop.target.elts[-1])
    nodes = list(inside(*loop.body))
    aliases = {ast.unparse(node.targets[0]): node.value for node in loop.body if isinstance(node, ast.Assign)}
    placed = [it for node in nodes if callee(node) == "append" for it in node.args]
    placed += [it for node in nodes if isinstance(node, (ast.List, ast.Tuple)) for it in node.elts]
    added = [it.right for node in nodes if is_call(node) for it in node.args if isinstance(it, ast.BinOp)]

    def lookups(expressions):
        found = [aliases.get(ast.unparse(it), it) for it in expressions]
        found = [it for it in found if isinstance(it, ast.Subscript) and not isinstance(it.value, ast.Subscript)]
        return [it for it in found if names(it.slice) & names(loop.target) and not names(it) & set(aliases)]

    for items in (lookups(placed), [it for it in lookups(added) if not isinstance(it.slice, ast.Slice)]):
        if len(texts := set(map(ast.unparse, items))) == 1:
            return texts.pop()
    return ast.unparse(loop.target)


def assigned(*nodes):
    return {node.id for node in inside(*nodes) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


def moving(function, calls):
    """The parameters that tell one call from its siblings: not those that are handed down, or only count the depth."""
    order = [it.arg for it in function.args.args if it.arg != "self"]
    given = [dict(zip(order, call.args)) | {it.arg: it.value for it in call.keywords} for call in calls]
    passed = {name: {ast.unparse(it[name]) for it in given if name in it} for name in order}
    return [name for name in order if passed[name] not in ({name}, {f"{name} + 1"}, {f"{name} - 1"})]


class Instrumenter:
    def __init__(self, tree):
        self.sites = []
        functions = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
        self.calls = {}
        for function in functions:
            self.calls.setdefault(function.name, set()).update(map(callee, inside(*function.body)))
        self.recursive = {name for name in self.calls if name in self.reach(name)}
        searching = set().union(*map(self.reach, self.recursive))
        self.reads = self.read_by([function for function in functions if function.name in searching])
        self.tested_blank = self.tested_for_blanks(tree)
        self.made_distinct = {ast.unparse(it) for node in ast.walk(tree) if callee(node) == "set" for it in inside(*node.args)}
        for function in [function for function in functions if function.name in self.recursive]:
            self.function(function)

    def reach(self, name):
        found, due = set(), [name]
        while due:
            new = self.calls.get(due.pop(), set()) - found
            found |= new
            due += new
        return found

    def read_by(self, functions):
        """The variables that are used other than by being changed or handed down."""
        nodes = list(inside(*[statement for function in functions for statement in function.body]))
        unread = [mutation(node)[0] for node in nodes] + [it for node in nodes if self.is_call(node) for it in node.args]
        return {ast.unparse(node) for node in nodes if isinstance(node, (ast.Name, ast.Attribute)) and node not in unread}

    def tested_for_blanks(self, tree):
        """The containers that have a slot compared with a constant, as in `board[r][c] == 0`."""
        tests = [node for node in ast.walk(tree) if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq))]
        return {ast.unparse(base(it.left)) for it in tests if isinstance(it.left, ast.Subscript) and not names(*it.comparators)}

    def is_call(self, node):
        return callee(node) in self.recursive

    def recurses(self, *nodes):
        return any(map(self.is_call, inside(*nodes)))

    def hook(self, kind, line, template, **facts):
        self.sites.append({"kind": kind, "line": line, **facts})
        statement = ast.parse(template.replace("SITE", str(len(self.sites) - 1), 1)).body[0]
        for node in ast.walk(statement):
            node.lineno = node.end_lineno = line
            node.col_offset = node.end_col_offset = 0
        return statement

    def function(self, function):
        statements = list(inside(*function.body))
        self.parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
        outer = {name for node in statements if isinstance(node, (ast.Global, ast.Nonlocal)) for name in node.names}
        self.locals = assigned(*function.body) - outer - self.parameters
        self.changes = [(ast.unparse(target), node) for node in statements if (target := mutation(node)[0])]
        self.handed = {ast.unparse(it) for node in statements if self.is_call(node) for it in node.args + [k.value for k in node.keywords]}
        facts = {"name": function.name, "parameters": sorted(self.parameters), "locals": sorted(self.locals)}
        calls = [node for node in statements if callee(node) == function.name]
        sources = [it for call in calls for it in call.args] + [it.iter for it in statements if isinstance(it, ast.For)]
        links = [it for it in sources if isinstance(it, ast.Attribute) and names(it) & self.parameters - {"self"}]
        facts |= {"moving": moving(function, calls), "followsLinks": bool(links)}
        enter = self.hook("enter", function.lineno, "_bv_frame = _bv.enter(SITE, _bv_locals())", **facts)
        guard = self.hook("exit", function.end_lineno, "try: pass\nfinally: _bv.leave(_bv_frame, SITE, _bv_locals())")
        guard.body = self.block(function.body, None, None)
        function.body = [enter, guard]

    def block(self, statements, loop, guard):
        """`loop` is the loop over candidates, and `guard` the line and test of a branch that makes no call."""
        result = []
        for statement in statements:
            facts = {"inLoop": bool(loop), "guard": guard}
            line, at = statement.lineno, "_bv.at(_bv_frame, SITE, _bv_locals())"
            match statement:
                case ast.For() | ast.While():
                    inner = [node for node in inside(*statement.body) if isinstance(node, LOOPS) and self.recurses(*node.body)]
                    tries = self.recurses(*statement.body) and not inner
                    label = tries and candidate(statement, self.is_call)
                    statement.body = self.block(statement.body, statement if tries else loop, guard)
                    statement.orelse = self.block(statement.orelse, loop, guard)
                    if tries:
                        statement.body.insert(0, self.hook("pass", line, f"{at[:-1]}, lambda: {label})"))
                    result += [statement, *([self.hook("done", line, at)] if tries else [])]
                case ast.If():
                    for arm in ("body", "orelse"):
                        is_end = not self.recurses(statement.test, *getattr(statement, arm))
                        own = [line, ast.unparse(statement.test)]
                        setattr(statement, arm, self.block(getattr(statement, arm), loop, (guard or own) if is_end else None))
                    result.append(statement)
                case ast.Match(subject, cases):
                    for arm in cases:
                        own = [arm.pattern.lineno, f"{ast.unparse(subject)} == {ast.unparse(arm.pattern)}"]
                        arm.body = self.block(arm.body, loop, None if self.recurses(subject, arm) else guard or own)
                    result.append(statement)
                case ast.Try() | ast.With():
                    statement.body = self.block(statement.body, loop, guard)
                    result.append(statement)
                case ast.Continue() | ast.Break():
                    result += [self.hook("skip", line, at), statement]
                case ast.Return(value) | ast.Expr(ast.Yield(value)):
                    kind = "exit" if isinstance(statement, ast.Return) else "yield"
                    is_lookup = isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice)
                    call = self.hook(kind, line, f"_bv.{kind}s(_bv_frame, SITE, _bv_locals(), None)", isLookup=is_lookup, **facts).value
                    call.args[-1] = value or call.args[-1]
                    (statement if kind == "exit" else statement.value).value = call
                    result.append(statement)
                case ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Delete() if not self.is_call(getattr(statement, "value", None)):
                    result += [statement, self.hook("after", line, at, **facts, **self.change(statement, loop))]
                case _:
                    result.append(statement)
        return result

    def change(self, statement, loop):
        target, how, key = mutation(statement)
        if not target:
            return {}
        name = ast.unparse(target)
        place = statement.lineno, statement.col_offset
        others = [node for changed, node in self.changes if changed == name and (node.lineno, node.col_offset) != place]
        return {
            "name": name,
            "change": how,
            "isShared": name not in self.locals and (name not in self.parameters or name in self.handed),
            "byCandidate": isinstance(loop, ast.For) and bool(names(key) & names(loop.target)),
            "variesByPass": bool(loop) and bool(names(key) & assigned(loop)),
            "storesCandidate": isinstance(loop, ast.For) and how == "fill" and bool(names(statement.value) & names(loop.target)),
            "isTestedForBlanks": name in self.tested_blank,
            "isParameter": name in self.parameters,
            "byParameter": bool(names(key) & self.parameters - names(target)),
            "isCompound": isinstance(key, (ast.Tuple, ast.Call, ast.JoinedStr)),
            "overNeighbors": isinstance(loop, ast.For) and (isinstance(loop.iter, ast.Subscript) or callee(loop.iter) == "get"),
            "isChangedElsewhere": bool(others),
            "isChangedEarlierInLoop": bool(loop) and any(loop.lineno <= node.lineno < statement.lineno for node in others),
        }


def suggested_call(tree):
    """How the last public function or method would be called."""
    calls = [""]
    for node in tree.body:
        owner, members = (f"{node.name}().", node.body[::-1]) if isinstance(node, ast.ClassDef) else ("", [node])
        for function in [it for it in members if isinstance(it, FUNCTIONS) and it.name[0] != "_"]:
            calls.append(f"{owner}{function.name}({', '.join(it.arg for it in function.args.args if it.arg != 'self')})")
    return calls[-1]


def instrument(tree):
    """Rewrites the tree in place, and returns the facts."""
    call, found = suggested_call(tree), Instrumenter(tree)
    for loop in [node for node in ast.walk(tree) if isinstance(node, LOOPS)]:
        loop.body.insert(0, found.hook("tick", loop.lineno, "_bv.tick()"))
    return {"sites": found.sites, "reads": sorted(found.reads), "madeDistinct": sorted(found.made_distinct), "call": call}
