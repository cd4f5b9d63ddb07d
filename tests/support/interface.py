"""The Python names of a release. As a program, it prints those of the checkout that it is given.

A line is a module, `module:name`, or `module:Class.member`, with the parameters of what can be called.
"""

import ast
import dataclasses
import importlib
import inspect
import sys
import textwrap
from pathlib import Path

_PACKAGES = {"coloc": ".", "coloc_plugin": "plugin", "coloc_controller": "controller"}


def sources(root):
    """By module name."""
    return {
        ".".join(path.relative_to(root / folder).with_suffix("").parts).removesuffix(".__init__"): path
        for package, folder in _PACKAGES.items()
        for path in sorted((root / folder / package).rglob("*.py"))
    }


def parameters(thing):
    """Like `a, b=, *c=`: `=` has a default, and `*` is keyword-only. None if it has no signature."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        "..."
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        else "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in found
        if each.name != "self"
    ]


def members(cls):
    """Its own public methods, properties and fields, and the attributes that its `__init__` sets."""
    names = (
        {*vars(cls), *(each.name for each in dataclasses.fields(cls))}
        if dataclasses.is_dataclass(cls)
        else {*vars(cls)}
    )
    if not dataclasses.is_dataclass(cls) and inspect.isfunction(vars(cls).get("__init__")):
        code = ast.parse(textwrap.dedent(inspect.getsource(cls.__init__)))
        stores = (
            each for each in ast.walk(code) if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
        )
        names |= {each.attr for each in stores if getattr(each.value, "id", "") == "self"}
    return sorted(name for name in names if not name.startswith("_"))


def _defined(path):
    for node in ast.parse(path.read_text()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [node.target]
            yield from (each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name))


def _line(name, thing):
    found = parameters(thing) if inspect.isclass(thing) or inspect.isroutine(thing) else None
    return name if found is None else f"{name}({', '.join(found)})"


def lines(root, everything):
    """With `everything`, each public name of the core counts, and not only what `__all__` lists."""
    for module_name, path in sources(root).items():
        module = importlib.import_module(module_name)
        names = set(vars(module).get("__all__", ()))
        if everything and module_name.partition(".")[0] == "coloc":
            names |= {name for name in _defined(path) if len(name) > 1 and name[0] != "_" and name != "log"}
        if names or everything:
            yield module_name
        for name in sorted(names):
            thing = getattr(module, name)
            yield _line(f"{module_name}:{name}", thing)
            for member in members(thing) if inspect.isclass(thing) else ():
                yield _line(f"{module_name}:{name}.{member}", getattr(thing, member, None))


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    sys.path[:0] = [str(checkout / folder) for folder in _PACKAGES.values()]
    print(*lines(checkout, everything="--everything" in sys.argv), sep="\n")
