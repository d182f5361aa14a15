"""Formats, limits, what is written, and `leads check`. The XLS sample beside this file is model-written."""

import csv
import json
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook
from typer.testing import CliRunner

from app.cli import cli
from campaigns.sheets import Lead, SheetError, open_sheet, tabs, writing
from campaigns.sheets.workbook import packed_sheets, unpacked
from campaigns.sheets.writing import write_table

DAY = date(2026, 11, 3)
ROWS = [
    ["Walk-ins"],
    [],
    ["Name", "Mobile", "Amount", "Rate", "Consent", "Consent date", "DND"],
    ["MR. IMRAN KHAN", 9845012301, 250000, 0.18, True, DAY, "N"],
    ["गीता", "+91 98450 12302", "1.2L", "1.5 pm", "no", "3/11/26", "N"],
]
LEADS = [
    Lead(4, "+919845012301", "Imran Khan", "MR. IMRAN KHAN", "", 250000, 18, True, DAY, dnd=False),
    Lead(5, "+919845012302", "गीता", "गीता", "", 120000, 18, False, DAY, dnd=False),
]


def leads(path, **options):
    with open_sheet(path, "IN", **options) as sheet:
        return [item for item in sheet.rows() if isinstance(item, Lead)]


def cells(path, index):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(index, load_merged_cells=False).to_python()


def xlsx(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
            if name == "Hidden":
                sheet.hide()
    return path


def ods(path, rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind = {bool: "boolean", date: "date"}.get(type(value))
        holder = f"{kind}-value" if kind else "value"
        text = str(value).lower()
        return f'<table:table-cell office:value-type="{kind or "float"}" office:{holder}="{text}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml", f'<office:body><table:table table:name="A">{body}</table:table></office:body>'
        )
    return path


@pytest.mark.parametrize(
    ("separator", "encoding", "end"),
    [(",", "utf-8", "\n"), (";", "utf-8-sig", "\r\n"), ("\t", "utf-16", "\r\n"), ("|", "utf-8", "\r")],
)
def test_text_files(tmp_path, separator, encoding, end):
    with (tmp_path / "export.xls").open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=separator, lineterminator=end).writerows(ROWS)
    assert leads(tmp_path / "export.xls") == LEADS


def test_a_windows_code_page(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Mobile\nRenée,98450\u00a012301\n", encoding="cp1252")
    assert leads(tmp_path / "a.csv") == [Lead(2, "+919845012301", "Renée", "Renée")]


def test_workbooks(tmp_path):
    assert leads(xlsx(tmp_path / "a.csv", Notes=[["Read me"]], Empty=[], Leads=ROWS, Hidden=ROWS)) == LEADS
    assert leads(ods(tmp_path / "a.ods", ROWS)) == LEADS
    assert leads(Path(__file__).with_suffix(".xls")) == LEADS


def test_rows_and_letters_are_the_spreadsheets_own(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", Leads=[[], [], ["", "", "Lata", 9845012301]])
    assert leads(path, overrides={"phone": "D", "name": "C"}) == [Lead(3, "+919845012301", "Lata", "Lata")]


def test_one_of_several_sheets_must_be_chosen(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", May=ROWS[:4], June=ROWS)
    with pytest.raises(SheetError, match=r"'May', 'June'.*--sheet"):
        leads(path)
    with pytest.raises(SheetError, match="no sheet 'July'"):
        leads(path, sheet="July")
    assert leads(path, sheet="june") == LEADS


def test_a_large_sheet_reads_the_same_in_slices(tmp_path):
    rows = [[] if at % 7 == 0 else [f"name {at}", at, DAY] for at in range(3000)]
    path = xlsx(tmp_path / "a.xlsx", Notes=[["Read me"]], Leads=rows)
    whole, sliced = packed_sheets(path, ""), packed_sheets(path, "", slice_bytes=50_000)
    assert len(sliced["Leads"]) > len(whole["Leads"])
    assert list(unpacked(sliced["Leads"])) == list(unpacked(whole["Leads"]))


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"", "is empty"),
        (b"Dear all,\nsee attached\n", "--map phone"),
        (b"<html><table><tr><td>Mobile", "web page"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        (bytes(range(256)) * 4, "check the file|save it"),
        (b'Name,Mobile\n"Lata,9845012301\nMohan,9845012302\n', "Row 2 .* quote"),
        (b'Name,Mobile\n"Lata,9845012301\n"Mohan",9845012302\n', "Row 2 .* quote"),
        (b"x" * tabs.LONGEST_LINE_CHARS, "a line of over"),
        (b"\n" * (tabs.MOST_LINES + 1), "lines: split it"),
        (b"," * 2000, "columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, content, advice):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(SheetError, match=advice):
        leads(tmp_path / "a.csv")


def test_small_workbooks_that_would_fill_the_memory(tmp_path):
    with ZipFile(xlsx(tmp_path / "packed.xlsx", Leads=ROWS), "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * (20 << 20))
    with pytest.raises(SheetError, match="unpacks to 20 MB"):
        leads(tmp_path / "packed.xlsx")
    for far in ("XFD1048576", "BZ1000000"):
        with xlsxwriter.Workbook(tmp_path / "sparse.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write("A1", "Mobile")
            sheet.write(far, "x")
        with pytest.raises(SheetError, match="too many cells"):
            leads(tmp_path / "sparse.xlsx")


CELLS = ["+919845012301", "=1+1", " @x", "007", "919845012301", "a;=1", "<r><t>x</t></r>", -5, None, DAY]


def test_nothing_written_is_a_formula_and_phones_stay_text(tmp_path):
    for name in ("a.csv", "a.xlsx"):
        write_table(tmp_path / name, ["=h", *"bcdefghij"], iter([CELLS]))
        assert (tmp_path / name).stat().st_mode & 0o077 == 0
    headings, row = csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert headings[0] == "'=h"
    assert row == [*(f"'{cell}" for cell in CELLS[:5]), "a;'=1", CELLS[6], "-5", "", "2026-11-03"]
    _, row = cells(tmp_path / "a.xlsx", 0)
    assert row == [*CELLS[:6], f" {CELLS[6]}", -5, "", "2026-11-03"]


def test_rows_past_a_full_sheet_go_on_to_another(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "SHEET_ROWS", 3)
    write_table(tmp_path / "a.xlsx", ["n"], ([at] for at in range(3)))
    assert [cells(tmp_path / "a.xlsx", at) for at in (0, 1)] == [[["n"], [0], [1]], [["n"], [2]]]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_a_failed_write_leaves_the_old_file(tmp_path, name):
    (tmp_path / name).write_text("old")
    with pytest.raises(ZeroDivisionError):
        write_table(tmp_path / name, ["n"], ([1 / at] for at in (1, 0)))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "old")]


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TRUNKCALL_DATA_DIR", str(tmp_path / "data"))
    Path("a.csv").write_text(
        "Who,Mobile,PAN,Consent,DND,[red]x\x1b[2J\n"
        "Lata,9845012301,ABCPN1234K,Y,N,1\n"
        "Mohan,9845012302,,Y,N\n"
        "=1+1,98450,ABCPM1234K,Y,N\n"
        "Lata,+919845012301,,Y,Y\n"
    )
    return lambda *options: CliRunner().invoke(
        cli, ["leads", "check", "a.csv", *options], catch_exceptions=False
    )


def test_check_prints_json_and_stores_nothing(check, tmp_path):
    result = json.loads(check("--json", "--map", "name=Who", "--rejects", "out.csv").stdout)
    assert [(lead["phone"], lead["name"], lead["callable"]) for lead in result["leads"]] == [
        ("+919845012301", "Lata", False),
        ("+919845012302", "Mohan", True),
    ]
    [rejected] = result["rejected"]
    assert result["counts"] == {"rows": 5, "leads": 2, "duplicates": 1, "rejected": 1, "skipped": 1}
    _, row = csv.reader(Path("out.csv").read_text().splitlines())
    assert row == ["4", rejected["reason"], "'=1+1", "98450", "Y", "N", ""]
    assert {path.name for path in tmp_path.iterdir()} == {"a.csv", "out.csv"}


def test_check_previews(check):
    shown = " ".join(check().stdout.split())
    for part in (
        "phone Mobile",
        "never kept: PAN",
        "[red]x [2J",
        "2 leads 1 do not call 1 callable",
        "rows: 4.",
    ):
        assert part in shown


def test_rejects_never_replace_the_leads(check):
    with pytest.raises(SheetError, match="itself"):
        check("--rejects", "./a.csv")
