"""Serves the module paths and names of earlier releases, with a DeprecationWarning. coloc itself uses none of them.

`table` says where each name has gone. `wrappers` covers what changed shape, and loads when an old name is first used.
"""

import importlib
import sys
import warnings
from collections.abc import Sequence
from functools import partial, reduce
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from coloc.compat.table import MOVED, RENAMED


class _OldNames:
    """Import finder for the modules in the table, and loader of those that no longer exist."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if name in RENAMED and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        warnings.warn(f"{old} is now {MOVED[old]}", DeprecationWarning, stacklevel=2)
        vars(module).update(__getattr__=partial(_look_up, old), __dir__=partial(_public, old))


class _WithOldNames(SourceFileLoader):
    """Loads a module that still exists, and has it answer to the names that it has lost."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


def _public(old: str) -> list[str]:
    """For `import *`."""
    names = {*vars(importlib.import_module(MOVED.get(old, old))), *RENAMED.get(old, ())}
    return sorted(name for name in names if not name.startswith("_") and f"{old}.{name}" not in MOVED)


def _look_up(module: str, name: str) -> object:
    if name == "__all__":
        return _public(module)
    new = RENAMED.get(module, {}).get(name)
    # For an old submodule, the error makes Python import it.
    if new is None and (module not in MOVED or f"{module}.{name}" in MOVED):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    importlib.import_module("coloc.compat.wrappers")
    home, _, path = (new or name).rpartition(":")
    home = home or MOVED.get(module, module)
    if new:
        instead = "deprecated" if home.startswith(__name__) else f"now {home}.{path}"
        warnings.warn(f"{module}.{name} is {instead}", DeprecationWarning, stacklevel=2)
    return reduce(getattr, path.split("."), importlib.import_module(home))


def install() -> None:
    sys.meta_path.insert(0, _OldNames())
