import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.errors import BadInput
from coloc.kube import quantity
from coloc.kube.quantity import Duration


@pytest.mark.parametrize(
    ("resource", "text", "expected"),
    [
        ("cpu", "500m", 500),
        ("cpu", "1.5", 1500),
        ("cpu", ".1", 100),
        ("cpu", "1n", 1),
        ("cpu", 2, 2000),
        ("cpu", 0.1, 100),
        ("requests.cpu", "1k", 1_000_000),
        ("memory", "1Gi", 2**30),
        ("memory", "1.1Gi", 1_181_116_007),
        ("memory", "1181116006400m", 1_181_116_007),
        ("memory", "12e6", 12_000_000),
        ("memory", "1E", 10**18),
        ("memory", "1E3", 1000),
        ("coloc.dev/batch-cpu", "1k", 1000),
        ("example.com/dongle", "4000m", 4),
    ],
)
def test_quantities_become_integers_rounded_up(resource, text, expected):
    assert quantity.parse(resource, text) == expected


@pytest.mark.parametrize(
    ("resource", "text", "cause"),
    [
        *[
            ("memory", text, "not a quantity")
            for text in ("500mb", "1GB", "1K", "1 Gi", "", ".", "1\n", "1_0", "\u0661")
        ],
        *[("cpu", text, "not a quantity") for text in ("NaN", "inf", "1,5", "m", "1e")],
        ("cpu", "-1", "negative"),
        ("memory", "500m", "less than a byte"),
        ("memory", "8Ei", "too large"),
        ("memory", "1e999999999", "too large"),
        pytest.param("cpu", "9" * 100_000, "too large", id="endless"),
        ("example.com/dongle", "1.5", "not a whole number"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_its_cause(resource, text, cause):
    with pytest.raises(BadInput, match=cause):
        quantity.parse(resource, text)


def test_whatever_the_server_stores_has_an_amount():
    assert quantity.amount("cpu", "7" * 100_000) == quantity.amount("cpu", "1e150") == quantity.LARGEST
    assert quantity.amount("cpu", "0" * 200 + "2." + "0" * 200) == 2000


@given(st.sampled_from(["cpu", "memory", "example.com/dongle"]), st.integers(0, quantity.LARGEST), st.integers(0, 40))
def test_what_is_written_reads_back_exactly(resource, value, shift):
    value = value >> shift << shift
    assert quantity.parse(resource, quantity.to_quantity(resource, value)) == value


@given(st.text() | st.text("0123456789.+-eEmKMGi", max_size=12))
def test_any_text_is_an_amount_in_range_or_bad_input(text):
    try:
        assert 0 <= quantity.parse("memory", text) <= quantity.LARGEST
    except BadInput as error:
        assert str(error).isprintable()


@pytest.mark.parametrize(
    ("resource", "value", "expected"),
    [("cpu", 250, "250m"), ("cpu", 20_000, "20"), ("memory", 100 * 2**30, "100Gi"), ("memory", 1536 * 2**20, "1.5Gi")],
)
def test_amounts_are_rounded_only_for_display(resource, value, expected):
    assert quantity.humanize(resource, value) == expected


@pytest.mark.parametrize(("text", "seconds"), [("15s", 15), ("1h30m", 5400), ("0.2s", 0.2), ("5m", 300)])
def test_durations_read_and_print_as_in_go(text, seconds):
    assert Duration.parse(text) == seconds
    assert str(Duration(seconds)) == text


@pytest.mark.parametrize("text", ["15", 15, "5 m", "-1s", "1d", "", None, False])
def test_a_duration_needs_a_unit(text):
    with pytest.raises(BadInput, match="not a duration"):
        Duration.parse(text)
