import json

import pytest

from coloc.kube.objects import ConfigMapOrSecret
from coloc.names import LENDING
from coloc.protection import pause
from coloc.protection.pause import Pause
from coloc.protection.state import Paused
from tests.support import typed


def stored(*pauses):
    return pause.read(ConfigMapOrSecret(data={each.key: each.stored for each in pauses}))


def by_hand(key, selector, evict=False):
    return pause.read(ConfigMapOrSecret(data={key: json.dumps({"selector": selector, "evict": evict})}))


def node(**labels):
    return typed.node(labels=labels)


def test_a_node_is_emptied_if_any_pause_that_covers_it_evicts():
    pauses = stored(Pause.new("pool in (a,b),!spot", False, 1), Pause.new("zone=z", True, 2))

    assert pause.covering(pauses, node(pool="a")) == Paused(evict=False)
    assert pause.covering(pauses, node(pool="a", zone="z")) == Paused(evict=True)
    assert pause.covering(pauses, node(pool="a", spot="")) is None
    assert pause.covering(pause.read(None), node()) is None


@pytest.mark.parametrize("selector", ["cores>8,pool=a", "pool in (a,b), cores > 8", "cores>8,cores<32,pool"])
def test_a_label_can_be_compared_with_a_number(selector):
    pauses = stored(Pause.new(selector, False, 0))

    assert pause.covering(pauses, node(cores="16", pool="a"))
    assert not any(pause.covering(pauses, node(cores=cores, pool="a")) for cores in ("8", "many", ""))
    assert not pause.covering(pauses, node(cores="16"))


def test_pausing_again_keeps_the_age_and_never_takes_back_an_eviction():
    closing, evicting = Pause.new("a=1", False, 1), Pause.new("a==1", True, 2)

    assert closing.joined([evicting]) == evicting
    assert evicting.joined([closing]) == Pause.new("a=1", True, 1)


@pytest.mark.parametrize("selector", [",cores>8", "cores>8, ", ",pool=a,cores>8"])
def test_a_comparison_that_was_stored_with_a_stray_comma_still_selects_its_nodes(selector):
    pauses = by_hand("any", selector, evict=True)
    assert pause.covering(pauses, node(cores="16", pool="a")) == Paused(evict=True)
    assert pause.covering(pauses, node(cores="4", pool="a")) is None


def test_spellings_of_one_selector_are_one_pause():
    keys = {Pause.new(text, False, 0).key for text in ("a=1,b in (x,y)", " b in (y, x), a==1", "a in (1),b in (x,y)")}

    assert len(keys) == 1
    assert Pause.new("a=1", False, 0).key not in keys


@pytest.mark.parametrize("text", ["", "{}", "[", '{"selector": "a in", "evict": true}', '{"selector": "", "evict": 1}'])
def test_an_unreadable_pause_closes_every_node_and_evicts_nothing(text):
    pauses = pause.read(ConfigMapOrSecret(data={"by-hand": text}))

    assert pause.covering(pauses, node(pool="a")) == Paused(evict=False)


@pytest.mark.parametrize("selector", [LENDING, f"!{LENDING}", f"{LENDING}>0"])
def test_an_entry_that_selects_by_the_label_that_a_pause_removes_is_unreadable(selector):
    pauses = by_hand("any", selector, evict=True)

    assert pause.covering(pauses, node(**{LENDING: "true"})) == pause.covering(pauses, node()) == Paused(evict=False)


def test_an_entry_is_known_by_its_selector_whatever_its_key():
    [written] = by_hand("mine", "pool==a")

    assert written.selects_like(Pause.new("pool=a", False, 0))
    assert Pause.new("pool=a", True, 0).joined([written]).key == "mine"


@pytest.mark.parametrize("edited", ["pool=b", "pool in"])
def test_a_new_pause_neither_joins_nor_overwrites_an_edited_entry_with_its_key(edited):
    wanted = Pause.new("pool=a", True, 5)
    present = by_hand(wanted.key, edited)
    added = wanted.joined(present)

    assert added.record == wanted.record
    assert added.key != wanted.key
    assert wanted.joined([*present, added]) == added
