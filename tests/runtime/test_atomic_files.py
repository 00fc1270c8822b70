"""A file appears whole or not at all, and no temporary file is left behind."""

import stat

import pytest

from deduce.errors import OptionError
from deduce.runtime.atomic_files import PendingFile, atomic_write


@pytest.fixture
def path(tmp_path):
    older = tmp_path / "file"
    older.write_bytes(b"old")
    return older


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_file_is_replaced_at_the_end_and_keeps_its_permissions(path):
    path.chmod(0o640)
    with PendingFile(path) as file:
        file.write(b"new")
        assert path.read_bytes() == b"old"
        file.save_as(path)
    assert contents(path.parent) == {"file": b"new"}
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


def test_an_interruption_leaves_the_older_file(path):
    with pytest.raises(KeyboardInterrupt), PendingFile(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert contents(path.parent) == {"file": b"old"}


def test_a_symbolic_link_is_not_followed(path):
    link = path.with_name("link")
    link.symlink_to(path)
    atomic_write(link, b"new")
    assert contents(path.parent) == {"file": b"old", "link": b"new"}


def test_a_failure_names_the_file_and_not_the_temporary_one(tmp_path):
    with pytest.raises(OptionError, match=r"cannot write .*index\.html: No such file"):
        atomic_write(tmp_path / "missing" / "index.html", b"new")
