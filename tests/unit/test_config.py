import codecs

import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from coloc import config
from coloc.errors import BadInput
from coloc_controller.runtime.config_file import ConfigFile

PLAIN = "mode: observe\nusage:\n  interval: 30s\n"


def load(tmp_path, data):
    (path := tmp_path / "config.yaml").write_bytes(data)
    return ConfigFile(path).current


def test_a_quoted_number_is_a_number():
    text = """
    capacity: {cpuThreshold: '72.5', pools: [{nodeSelector: {gpu: y}, memoryThreshold: '50'}]}
    migration: {maxPerNode: '3'}
    """
    loaded = config.parse(text)
    assert (loaded.capacity.pool({"gpu": "y"}).memory_threshold, loaded.migration.max_per_node) == (50, 3)
    assert loaded == config.parse(text.replace("'", ""))


def test_every_key_is_optional():
    defaults = config.parse("# nothing\nusage:\n  # interval: 1s\n")
    assert defaults == config.Config()
    assert (defaults.usage.interval, defaults.usage.window, defaults.usage.stale_after) == (15, 300, 180)
    assert defaults.thresholds({}) == (None, None)


@pytest.mark.parametrize(("capacity", "threshold"), [("{}", 60), ("null", 60), ("{cpuThreshold: 100}", 100)])
def test_a_config_that_asks_for_capped_pods_lends_less_cpu_unless_it_says_how_much(capacity, threshold):
    assert config.parse(f"admission: {{isolation: capped}}\ncapacity: {capacity}").thresholds({})[0] == threshold


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF8 + PLAIN.encode(),
        PLAIN.encode("utf-16"),
        b"---\n# why\nmode: observe  # for now\n---\nusage: {interval: 30s}\n---\n",
        b'{\n\t"mode": "observe",\n\t"usage": {"interval": "30s"}\n}',
    ],
    ids=["crlf", "bom", "utf-16", "documents", "json with tabs"],
)
def test_a_config_reads_the_same_however_it_was_saved(tmp_path, data):
    loaded = load(tmp_path, data)
    assert (loaded.mode, loaded.usage.interval) == ("observe", 30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("moed: observe", "unknown key `moed`"),
        ("usage: {intervall: 1s}", "usage: unknown key `intervall`"),
        ("usage: {interval: 15}", "usage.interval: '15' is not a duration"),
        ("usage: {interval: 5m}", "staleAfter must be longer than interval"),
        ("capacity: {cpuThreshold: -1}", "capacity.cpuThreshold"),
        ("capacity: {cpuThreshold: .nan}", "capacity.cpuThreshold"),
        ("capacity: {nodeSelector: 'a in'}", "not a label selector"),
        ("admission: {defaultRequests: {memory: 500mb}}", "'500mb' is not a quantity"),
        ("admission: {exclude: [{matchLabels: {a: b}, oops: 1}]}", "oops"),
        ("mode: observe\nmode: enforce", "line 2: 'mode' is set twice"),
        ("mode: observe\n---\nmode: enforce", "set in two documents"),
        ("mode:\n\t- x", "line 2"),
        ("capacity: {cpuThreshold: 'nan'}", "capacity.cpuThreshold"),
        ("migration: {maxPerNode: '1.5'}", "migration.maxPerNode"),
        ("usage:\r\n  window: 5m\r\n\tinterval: 1s", "not tabs"),
        ("quota:\n  readers:\n  -\tall", "not tabs"),
        ("mode:\xa0observe", "line 1 has an invisible no-break space"),
        ("mode: observe\xa0\n# a\xa0comment", "line 1 has an invisible no-break space"),
        ("usage:\n\xa0\xa0interval: 30s", "line 2 has an invisible no-break space"),
        ("usage:\n  interval: 30\u202fs", "line 2 has an invisible narrow no-break space"),
        ("capacity:\n  nodeSelector:\n    pool: spot\xa0", "line 3 has an invisible no-break space"),
        ("mode:", "mode: Expected `str`, got `null`"),
        ("- a", "must be a map"),
        ("a: &a [*a]", "contains itself"),
        ("a: " + "[" * 100_000, "nest"),
        ("".join(" " * n + "a:\n" for n in range(200)), "nested deeper"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)), "holds over"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_config_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput) as refusal:
        config.parse(text)
    assert cause in str(refusal.value)


def test_a_file_that_is_not_text_is_refused(tmp_path):
    with pytest.raises(BadInput, match="not UTF-8"):
        load(tmp_path, b"mode: \xe9")


@pytest.mark.parametrize("written", ["pool=spot", {"pool": "spot"}, {"matchLabels": {"pool": "spot"}}])
def test_a_selector_may_be_written_in_three_ways(written):
    selector = config.parse(yaml.safe_dump({"capacity": {"nodeSelector": written}})).capacity.node_selector
    assert selector.matches({"pool": "spot"})
    assert not selector.matches({"pool": "core"})


def _paths(section):
    for field in msgspec.structs.fields(section):
        yield (field.encode_name,)
        if isinstance(field.default, msgspec.Struct):
            yield from ((field.encode_name, *rest) for rest in _paths(field.default))


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["1s", "1Gi"])
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=4), inner), max_leaves=5
)


@settings(max_examples=500)
@given(st.sampled_from(list(_paths(config.Config))), VALUES)
def test_any_value_at_any_key_is_accepted_or_bad_input(path, value):
    for key in reversed(path):
        value = {key: value}
    try:
        assert isinstance(config.parse(yaml.safe_dump(value)), config.Config)
    except BadInput as error:
        assert str(error).startswith("the config")


@given(st.sampled_from(["observe", "enforce"]), st.integers(1, 100), st.sampled_from([None, False, True]))
def test_valid_text_in_any_style_is_read_and_one_misspelt_key_is_named(mode, most, flow):
    text = yaml.safe_dump({"mode": mode, "migration": {"maxPerNode": most}}, default_flow_style=flow)
    parsed = config.parse(text)
    assert (parsed.mode, parsed.migration.max_per_node) == (mode, most)
    with pytest.raises(BadInput, match=r"^the config.*maxPerNod\b"):
        config.parse(text.replace("maxPerNode", "maxPerNod"))


@given(st.text() | st.text("ab:-[]{}&*!|>'\" \n#?,<=0.", max_size=25))
def test_no_text_raises_anything_but_an_error_that_names_the_config(text):
    try:
        config.parse(text)
    except BadInput as error:
        assert str(error).startswith("the config")
