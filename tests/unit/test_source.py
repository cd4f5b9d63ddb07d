"""The rules of CONTRIBUTING that no linter has."""

import ast
from collections import Counter

from tests.support import interface
from tests.support.chart import ROOT

CLASSES = [
    (module, node)
    for module, path in interface.sources(ROOT).items()
    for node in ast.walk(ast.parse(path.read_text()))
    if isinstance(node, ast.ClassDef)
]


def test_each_class_says_what_it_is():
    assert [f"{module}:{node.name}" for module, node in CLASSES if not ast.get_docstring(node)] == []


def test_no_two_classes_have_the_same_name():
    names = Counter(node.name.lstrip("_") for _, node in CLASSES)
    assert [f"{module}:{node.name}" for module, node in CLASSES if names[node.name.lstrip("_")] > 1] == []
