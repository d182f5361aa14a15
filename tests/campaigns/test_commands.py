import csv

import pytest
from python_calamine import CalamineWorkbook

from config.errors import TrunkcallError
from config.settings import Settings
from tests.campaigns.office import CALLER_ID, phone, write_list
from tests.storage.sample import sql

HEADING = "Mobile,Consent,DND,Name,Lead ID"


def test_from_a_file_to_reports_with_nothing_readable_left_behind(run, tmp_path):
    rows = [f"{phone(1)},Y,N,Vasundhara Rao,CRM-77", f"{phone(2)},N,N,=1+1,\x1b[2J", "98000,Y,N,Ravi,"]
    output = run("leads", "import", write_list(tmp_path / "list.csv", rows, HEADING), "--campaign", "spring")
    assert all(part in output for part in ("4 rows", "1 callable", "1 held: no_consent", "1 rejected"))
    assert "Ravi" in (tmp_path / "list.rejects.csv").read_text()
    with pytest.raises(TrunkcallError, match="needs a caller id"):
        run("campaign", "start", "spring", "--live")
    assert "No dialer is running" in run("campaign", "start", "spring", "--live", "--caller-id", CALLER_ID)
    assert "spring is paused" in run("campaign", "pause", "spring")
    assert "50.0% of 2 leads" in run("campaign", "report", "spring")
    assert phone(1) not in run("campaign", "report", "spring", "--show", "leads")

    for name in ("leads.xlsx", "leads.csv"):
        run("campaign", "report", "spring", "--show", "leads", "--out", name)
    table = (
        CalamineWorkbook.from_path(tmp_path / "leads.xlsx")
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )
    assert table[1][1:4] == ["CRM-77", "Vasundhara Rao", phone(1)]
    assert ",'=1+1," in (tmp_path / "leads.csv").read_text()
    history = run("campaign", "history", phone(2))
    assert "refused" in history and "\x1b" not in history
    assert [line.split()[4] for line in run("campaign", "audit").splitlines()[1:]] == [
        *("create", "import", "start", "pause", "export", "export")
    ]
    stored = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert not [
        text for text in ("Vasundhara", "CRM-77", phone(1)[3:], phone(2)[3:]) if text.encode() in stored
    ]


def test_the_block_list_takes_numbers_and_gives_them_back(run, tmp_path):
    assert "is now blocked" in run("dnc", "add", phone(1)[3:], "--note", "wrote in")
    assert "was already" in run("dnc", "add", phone(1))
    (tmp_path / "bare.txt").write_text(f"{phone(1)}\n0{phone(2)[3:]}\n98000\n{phone(3)}\n")
    output = run("dnc", "import", "bare.txt", status=1)
    assert "2 blocked" in output and "Row 3 was not read" in output
    assert run("dnc", "check", phone(2)) == "blocked\n"
    assert "note=wrote in" in run("campaign", "history", phone(1))
    run("dnc", "export", "blocked.csv")
    with (tmp_path / "blocked.csv").open() as file:
        assert sorted(row[0] for row in list(csv.reader(file))[1:]) == [f"'{phone(n)}" for n in (1, 2, 3)]
    assert "3 already blocked" in run("dnc", "import", "blocked.csv")


def test_a_start_rehearses_apart_from_real_history_but_keeps_to_the_block_list(run, tmp_path):
    settings = Settings(data_dir=tmp_path / "data")
    run("leads", "import", write_list(tmp_path / "list.csv", range(12)), "--campaign", "spring")
    sql(
        settings,
        "INSERT INTO blocks SELECT id, tenant, phone_hash, NULL, 1, '2027-01-01', NULL FROM people LIMIT 2",
    )
    tables = ("leads", "dials", "refusals", "calls", "appointments", "blocks", "campaigns", "audit")
    before = [sql(settings, f"SELECT * FROM {table}") for table in tables]
    output = run("campaign", "start", "spring")
    assert all(
        part in output for part in ("100.0% of 10 callable", "held: blocked", "declined", "Nobody was rung")
    )
    assert [sql(settings, f"SELECT * FROM {table}") for table in tables] == before
