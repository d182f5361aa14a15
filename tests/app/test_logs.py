import json
import logging
import sys

import pytest
import structlog

from agent.effects import CallBack, OptOut
from app.logs import LogFileError, configure_logging
from app.records import open_records
from config.settings import Settings
from tests.storage.sample import NOW, SLOTS, VISIT, sql, start

log = structlog.get_logger()


def test_our_events_and_library_warnings_are_json_lines_with_the_bound_ids(capsys):
    configure_logging("info")
    configure_logging("info")
    with structlog.contextvars.bound_contextvars(call="c1", turn=2):
        log.debug("hidden")
        log.info("turn", stt_ms=80)
        logging.getLogger("library").info("hidden")
        logging.getLogger("library").warning("slow by %d", 3)
    out, err = capsys.readouterr()
    lines = [json.loads(line) for line in err.splitlines()]
    assert out == ""
    assert [(line["event"], line["level"], line["call"], line["turn"]) for line in lines] == [
        ("turn", "info", "c1", 2),
        ("slow by 3", "warning", "c1", 2),
    ]


@pytest.mark.parametrize("terminal", [True, False])
@pytest.mark.parametrize("logger", [log, logging.getLogger("library")])
def test_tracebacks_show_no_local_variables(capsys, monkeypatch, terminal, logger):
    def fail(words):
        raise RuntimeError("broke")

    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    configure_logging("info")
    try:
        fail(SLOTS["lender"])
    except RuntimeError:
        logger.exception("turn failed")
    written = capsys.readouterr().err
    assert "RuntimeError: broke" in written
    assert SLOTS["lender"] not in written
    assert written.startswith("{") != terminal


def test_a_log_file_that_cannot_be_written_is_explained(tmp_path):
    with pytest.raises(LogFileError, match="cannot be written"):
        configure_logging("info", tmp_path)


async def test_no_file_holds_a_callers_details(tmp_path):
    def leaks():
        content = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        assert call.id.encode() in content
        details = (b"9876543210", b"Kaveri", b"273519", b"Indiranagar", b"in hospital")
        return [detail for detail in details if detail in content]

    settings = Settings(data_dir=tmp_path)
    configure_logging("debug", tmp_path / "log")
    async with open_records(settings) as records:
        call = await start(records)
        await call.run([VISIT, CallBack(None, "in hospital"), OptOut()])
        await call.finish("booked", SLOTS, NOW)
        sql(settings, "ALTER TABLE appointments RENAME TO gone")
        assert await call.run([VISIT]) == (VISIT,)
        assert leaks() == []
    assert leaks() == []
    assert json.loads((tmp_path / "log").read_text())["event"] == "write failed"
