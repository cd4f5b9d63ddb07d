import json
import re
import subprocess
import sys

PROGRAM = """
import logging
from coloc_controller.runtime.monitoring import configure_logging
configure_logging("info")
logging.getLogger("some.part").info("published", extra={"key": ("team", "web"), "start": b"{"})
logging.getLogger("some.part").error("failed", exc_info=ValueError("why"))
"""


def test_each_log_line_is_one_json_object_with_the_same_fields_first():
    output = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True).stderr
    plain, failure = map(json.loads, output.splitlines())
    assert list(plain) == ["time", "level", "logger", "message", "key", "start"]
    assert re.fullmatch(r"[-\d]{10}T[:\d]{8}\.\d{3}\+00:00", plain.pop("time"))
    assert list(plain.values()) == ["info", "some.part", "published", ["team", "web"], "b'{'"]
    assert (failure["level"], failure["traceback"]) == ("error", "ValueError: why")
