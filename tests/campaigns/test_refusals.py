"""Ways in which a file can say "do not ring" other than by a plain flag."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from campaigns.sheets.flags import seems_to_refuse
from config.errors import TrunkcallError
from tests.campaigns.office import phone

HEADING = "Name,Mobile,Consent,Consent Date,Consent expiry,DND,Scrub Date,Remarks"
TODAY = datetime.now(UTC).date()
RECENT, SOON = (f"{TODAY + timedelta(days):%d-%b-%Y}" for days in (-2, 2))


def row(name="Asha", mobile=None, consent="Y", on=RECENT, until="", dnd="N", scrubbed=RECENT, remarks=""):
    return ",".join((name, mobile or phone(1), consent, on, until, dnd, scrubbed, remarks))


@pytest.mark.parametrize(
    "remark",
    [
        *("customer said do not call again", "DND - pls dont call", "Stop calling", "Opted out on 3 Jan"),
        *("consent withdrawn", "DND activated", "Wrong number", "Deceased", "not DND, but don\u2019t call"),
        *("bola call mat karo", "ग्राहक ने कहा कॉल न करें"),
    ],
)
def test_a_remark_that_refuses(remark):
    assert seems_to_refuse(remark)


@pytest.mark.parametrize(
    "remark", ["", "call after six", "Non-DND", "not on DND", "DND: No", "near DND Flyway", "studied abroad"]
)
def test_a_remark_that_does_not(remark):
    assert not seems_to_refuse(remark)


@pytest.mark.parametrize(
    ("rows", "result"),
    [
        ([row(remarks="keen", until=SOON)], "1 callable"),
        ([row(remarks="said stop calling")], "1 held: on_dnd"),
        ([row(on="March 2023")], "1 held: no_consent"),
        ([row(until="soon")], "1 held: no_consent"),
        ([row(until=RECENT)], "1 held: consent_expired"),
        ([row(scrubbed="31/02/2024")], "1 held: not_scrubbed"),
        ([row(mobile=f"{phone(2)} / {phone(1)}", dnd="Y"), row()], "1 held: on_dnd"),
        ([row(), row(mobile=f"{phone(1)} or {phone(2)}", consent="N")], "1 held: no_consent"),
        ([row(), row(name="Rao, Asha", dnd="Y")], "1 held: on_dnd"),
        ([row(), row(name="Rao, Asha")], "1 callable"),
        ([row(), row(mobile=f"{phone(1)} / {phone(2)}")], "1 callable"),
    ],
)
def test_the_import_heeds_it_and_the_preview_agrees(run, tmp_path, rows, result):
    (tmp_path / "list.csv").write_text("\n".join((HEADING, *rows)))
    assert result in run("leads", "import", "list.csv", "--campaign", "spring")
    if "expired" not in result:  # which is for the gate to say
        preview, _ = json.JSONDecoder().raw_decode(run("leads", "check", "list.csv", "--json"))
        assert [lead["callable"] for lead in preview["leads"]] == ["callable" in result]
        assert ("1 callable" in run("leads", "check", "list.csv")) == ("callable" in result)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("{0},{1},{2}", ["--map", "phone=A"]),
        ("{0}\n{1}, {2}", ["--map", "phone=A"]),
        ("Mobile\n{0}\n{1},{2}", []),
        ("Mobile,Name\n{0} / {1} or {2},Asha", []),
        ("Mobile,Alternate Mobile,Agent Mobile,Loan No\n{0},{1},{3},{3}\n,{2},,", []),
    ],
)
def test_every_number_of_a_block_list_is_blocked_and_nobody_elses(run, tmp_path, text, options):
    (tmp_path / "stop.csv").write_text(text.format(*(phone(n)[3:] for n in (1, 2, 3, 4))))
    assert "3 blocked" in run("dnc", "import", "stop.csv", *options)
    assert [run("dnc", "check", phone(n)).strip() for n in (1, 2, 3, 4)] == [*["blocked"] * 3, "clear"]


def test_a_second_number_that_cannot_be_read_is_named(run, tmp_path):
    (tmp_path / "stop.csv").write_text(f"Mobile\n{phone(1)} / 98450123")
    assert "Row 2 was not read" in run("dnc", "import", "stop.csv", status=1)
    assert run("dnc", "check", phone(1)).strip() == "blocked"


def test_a_scrub_with_a_plain_status_column_asks_what_it_means(run, tmp_path):
    (tmp_path / "scrub.csv").write_text(f"Mobile,Status\n{phone(1)},Registered\n{phone(2)},Not registered")
    command = "dnc", "import", "scrub.csv", "--scrubbed-on", TODAY
    with pytest.raises(TrunkcallError, match='--map dnd="Status"'):
        run(*command)
    assert run(*command, "--map", "dnd=Status").split() == ["1", "on", "DND", "1", "clear"]
