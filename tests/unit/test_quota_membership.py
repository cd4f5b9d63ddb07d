"""Which quota a namespace belongs to."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.kube.objects import Metadata, Object
from coloc.kube.selectors import Requirement, Selector
from coloc.quota import tree
from coloc.quota.tree import Tree
from tests.support import typed

ML = {"matchLabels": {"team": "ml"}}
ANY_TEAM = {"matchExpressions": [{"key": "team", "operator": "Exists"}]}


def quota(name, year=2020, **fields):
    return typed.elastic_quota(name, created=(year - 1970) * 365 * 86400, **fields)


def teams(**team_by_namespace):
    return [Object(Metadata(name, labels={"team": team})) for name, team in team_by_namespace.items()]


def owners(tree):
    return {namespace: leaf.name for namespace, leaf in tree.of_namespace.items()}


def test_a_name_beats_a_selector_and_the_oldest_selector_wins_with_no_fault():
    quotas = [
        quota("rest", 2021, namespaceSelector=ANY_TEAM),
        quota("ml", 2020, namespaceSelector=ML, namespaces=["extra"]),
        quota("named", 2022, namespaces=["special"]),
    ]
    namespaces = teams(train="ml", special="ml", shop="web", **{"kube-system": "ml", "coloc-system": "web"})
    tree = Tree(quotas, [*namespaces, Object(Metadata("plain"))])
    assert owners(tree) == {"train": "ml", "extra": "ml", "special": "named", "shop": "rest"}
    assert (tree.quotas["ml"].namespaces, tree.quotas["ml"].selected) == (["extra", "train"], ["train"])
    assert [fault for each in tree.quotas.values() for fault in each.faults] == []
    assert [tree.quota_for(each).name for each in teams(new="ml", train="web", special="web")] == [
        "ml",
        "rest",
        "named",
    ]


@pytest.mark.parametrize(
    ("selector", "cause"),
    [
        ({}, "it is empty"),
        ({"matchLabels": {"a/b/c": "x"}}, "is not the key of a label"),
        ({"matchLabels": {"a..b/c": "x"}}, "is not the key of a label"),
        ({"matchLabels": {"team": "m l"}}, "is not the value of a label"),
        ({"matchExpressions": [{"key": "team", "operator": "NotIn"}]}, "NotIn on team needs values"),
        ({"matchExpressions": [{"key": "team", "operator": "Exists", "values": ["ml"]}]}, "takes no values"),
    ],
)
def test_a_selector_that_cannot_be_used_selects_nothing_and_says_why(selector, cause):
    tree = Tree([quota("bad", namespaceSelector=selector)], teams(train="ml"))
    [fault] = tree.quotas["bad"].faults
    assert (owners(tree), tree.selectors, fault.reason) == ({}, {}, "InvalidSelector")
    assert cause in fault.message


def test_a_quota_with_a_selector_is_a_leaf_even_while_it_selects_nothing():
    tree = Tree([quota("top", namespaceSelector=ML), quota("child", parent="top")])
    assert [fault.reason for fault in tree.quotas["child"].faults] == ["ParentHasNamespaces"]


def test_without_the_namespaces_the_status_says_what_is_selected():
    quotas = [
        quota("ml", status={"selectedNamespaces": ["special", "train"]}, namespaceSelector=ML),
        quota("named", status={"selectedNamespaces": ["from-an-old-selector"]}, namespaces=["special"]),
    ]
    assert owners(Tree(quotas, None)) == {"train": "ml", "special": "named"}
    assert owners(Tree(quotas, [])) == {"special": "named"}


def test_a_selected_namespace_has_its_batch_pods_capped_by_its_quota():
    elastic = [quota("ml", namespaceSelector=ML, max={"coloc.dev/batch-cpu": "1000"})]
    assert [len(Tree(elastic, teams(train=team)).stated_caps("train")) for team in ("ml", "web")] == [1, 0]


_keys, _values = st.sampled_from("ab"), st.sampled_from(["x", "y", ""])
_labels = st.dictionaries(_keys, _values)
_terms = st.builds(Requirement, _keys, st.sampled_from(["Exists", "DoesNotExist"]), st.just(())) | st.builds(
    Requirement, _keys, st.sampled_from(["In", "NotIn"]), st.lists(_values, min_size=1, max_size=2).map(tuple)
)
_selectors = st.builds(Selector, _labels, st.lists(_terms, max_size=2).map(tuple)).filter(
    lambda each: each.match_labels or each.match_expressions
)


@given(st.lists(_selectors, max_size=4), _labels)
def test_the_index_and_the_merged_selectors_select_just_what_the_selectors_do(selectors, labels):
    by_quota = {str(-rank): each for rank, each in enumerate(selectors)}
    expected = [name for name, each in by_quota.items() if each.matches(labels)]
    assert tree.SelectorIndex(by_quota).matching(Object(Metadata("any", labels=labels))) == expected
    merged = [Selector(match_expressions=terms) for terms in tree.merge_selectors(selectors)]
    assert any(each.matches(labels) for each in merged) == bool(expected)


def test_a_selector_for_each_of_many_teams_takes_one_webhook():
    assert len(tree.merge_selectors(Selector({"team": f"team-{n}"}) for n in range(300))) == 1
