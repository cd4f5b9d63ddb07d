import pytest

from coloc.kube.objects import ConfigMapOrSecret, Metadata, Node
from coloc.names import LENDING
from coloc.protection import pause
from coloc.protection.node_state import Paused
from coloc.protection.pause import Pause


def stored(*pauses):
    return pause.read(ConfigMapOrSecret(data={each.key: each.stored for each in pauses}))


def node(**labels):
    return Node(Metadata(labels=labels))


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


def test_spellings_of_one_selector_are_one_pause():
    keys = {Pause.new(text, False, 0).key for text in ("a=1,b in (x,y)", " b in (y, x), a==1", "a in (1),b in (x,y)")}

    assert len(keys) == 1
    assert Pause.new("a=1", False, 0).key not in keys


@pytest.mark.parametrize("text", ["", "{}", "[", '{"selector": "a in", "evict": true}', '{"selector": "", "evict": 1}'])
def test_an_unreadable_pause_closes_every_node_and_evicts_nothing(text):
    pauses = pause.read(ConfigMapOrSecret(data={"by-hand": text}))

    assert pause.covering(pauses, node(pool="a")) == Paused(evict=False)


@pytest.mark.parametrize("selector", [LENDING, f"!{LENDING}"])
def test_closing_a_node_does_not_change_whether_a_pause_covers_it(selector):
    pauses = stored(Pause.new(selector, False, 0))

    assert pause.covering(pauses, node(**{LENDING: "true"})) == pause.covering(pauses, node())
