import sys

import pytest

from tests.faults.activity import activity
from tests.faults.plots import DECKS
from tests.faults.run import Run

EXPECTED = {
    *("capacity change", "resize in batch", "gate lifted", "loan or return", "volume growth", "eviction in jobs"),
    *("fallback", "gang admitted", "migration on eviction", "node vacated", "node resumed", "oversized pod evicted"),
    *("eviction in filler", "eviction in capped"),
    *(f"wave with {plot.__name__}" for deck in DECKS for plot in deck),
}


@pytest.mark.slow
@pytest.mark.timeout(1200)
@pytest.mark.skipif(sys.platform != "linux", reason="reads memory use from /proc")
def test_every_check_holds_through_one_round_of_every_fault_and_every_plot(tmp_path):
    with Run(tmp_path, seed=1) as run:
        run.play(40)
        run.round()
        for _ in range(150):  # On a busy machine, the faults may have left no time for something.
            if not (missing := EXPECTED - activity(run).keys()):
                break
            run.play()
            run.unstick()
            run.verify()
        run.finish()
    assert not missing
