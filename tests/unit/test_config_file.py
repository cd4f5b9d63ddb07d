import pytest

from coloc_controller.runtime.config_file import ConfigFile


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "config.yaml").write_text("mode: observe")
    return ConfigFile(path)


def settled(file):
    file.poll()
    file.poll()
    return file.current.mode, bool(file.problem)


def test_a_file_that_is_empty_for_a_moment_does_not_bring_the_defaults(file):
    file.changed.subscribe(lambda: pytest.fail("nothing has changed"))
    file.path.write_text("")
    file.poll()
    file.path.write_text("mode: observe  # As before.")
    assert settled(file) == ("observe", False)


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("mode: none"), lambda path: path.unlink()])
def test_a_bad_file_is_reported_once_and_the_last_good_config_stays(file, spoil):
    changes = []
    file.changed.subscribe(lambda: changes.append(file.problem))
    spoil(file.path)
    assert settled(file) == settled(file) == ("observe", True)
    file.path.write_text("mode: enforce")
    assert settled(file) == ("enforce", False)
    assert list(map(bool, changes)) == [True, False]
