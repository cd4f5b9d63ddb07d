"""The rules of CONTRIBUTING that no linter has."""

import ast
from collections import Counter

from tests.support.chart import ROOT

CLASSES = [
    (path.relative_to(ROOT), node)
    for package in ("coloc", "plugin", "controller")
    for path in (ROOT / package).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text()))
    if isinstance(node, ast.ClassDef)
]


def test_each_class_says_what_it_is():
    assert [f"{module}:{node.name}" for module, node in CLASSES if not ast.get_docstring(node)] == []


def test_no_two_classes_have_the_same_name():
    names = Counter(node.name.lstrip("_") for _, node in CLASSES)
    assert [f"{module}:{node.name}" for module, node in CLASSES if names[node.name.lstrip("_")] > 1] == []
