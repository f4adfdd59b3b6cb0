import errno
import os

from hypothesis import given
from hypothesis import strategies as st

from shopcrawl.fetching.budget import table
from shopcrawl.fetching.budget.pace import Pace
from shopcrawl.fetching.budget.table import table_in


@given(st.dictionaries(st.text(), st.floats(allow_nan=False), max_size=20))
def test_each_key_reads_what_was_written_for_it(tmp_path, written):
    shared = table_in(tmp_path)
    for key, value in written.items():
        with shared.edit(key, Pace) as pace:
            pace.suspect_until = value
    assert {key: shared.read(key, Pace).suspect_until for key in written} == written


def test_a_full_bucket_forgets_its_oldest(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_BUCKETS", 1)
    shared, keys = table_in(tmp_path), [f"crowded {name}" for name in "abcdae"]
    for key in keys:
        with shared.edit(key, Pace):
            pass
    assert [key for key in keys if not shared.read(key, Pace)] == ["crowded b"]


def test_a_folder_that_cannot_be_written_stops_no_run(tmp_path, caplog):
    (tmp_path / "file").touch()
    assert table_in(tmp_path / "file" / "data").lock(1 << 30)
    assert "shares no budget" in caplog.text


def test_a_run_keeps_its_own_pace_while_the_disk_is_full(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shared = table_in(tmp_path)
    with monkeypatch.context() as full, shared.edit("origin", Pace) as pace:
        full.setattr(os, "pwrite", refuse)
        pace.paused_until = 7
    assert shared.read("origin", Pace) == Pace(paused_until=7)
    with shared.edit("origin", Pace) as pace:
        pace.gap = 1
    assert shared.read("origin", Pace) == Pace(paused_until=7, gap=1)
