"""Headers, columns, flags and the rows that are no leads."""

from datetime import date, time

import pytest

from campaigns.sheets import DateOrder, Lead, Rejected, SheetError, Skipped, open_sheet, write_rejects
from campaigns.sheets.columns import recognised

A, B, C = "9845012301", "9845012302", "9845012303"
AADHAAR = "234567890124"  # its check digit is right


@pytest.fixture
def read(tmp_path):
    def read(*lines, region="IN", dates=None, **overrides):
        path = tmp_path / "leads.csv"
        path.write_text("\n".join(lines) + "\n")
        with open_sheet(path, region, overrides, dates=dates) as sheet:
            sheet.items = list(sheet.rows())
        assert [item.row for item in sheet.items] == list(range(1, len(sheet.items) + 1))
        sheet.leads, sheet.rejected, sheet.skipped = (
            [item for item in sheet.items if isinstance(item, kind)] for kind in (Lead, Rejected, Skipped)
        )
        return sheet

    return read


@pytest.mark.parametrize(
    ("field", "headings"),
    [
        ("phone", "MOBILE_NO|customerMobileNumber|Contact No.|Phone 1|Regd. Mobile (10 digit)|मोबाइल नंबर"),
        ("name", "Customer's Name|Borrower|Name of the Customer|ग्राहक का नाम"),
        ("crm_id", "Lead ID|Customer No|CIF|Loan A/c No"),
        ("amount", "Loan Amount (Rs.)|Outstanding (₹ in lakhs)|O/S|बकाया राशि"),
        ("rate", "Current ROI (% p.a.)|Interest %|ब्याज दर"),
        ("consent", "Consent (Y/N)|Opt-in?|has_consent|सहमति"),
        ("consent_on", "Consent Date (DD/MM/YYYY)|opt_in_date"),
        ("dnd", "DND Status|isDND|NCPR flag"),
        ("callable", "Non-DND|OK to call?"),
        (
            None,
            "Alternate Mobile|Phone 2|Agent Name|SMS Consent|Email Opt Out|Zone|Sl No|EMI Amount",
        ),
    ],
)
def test_usual_headings(field, headings):
    found = {heading: (recognised(heading) or [None])[0] for heading in headings.split("|")}
    assert found == dict.fromkeys(found, field)


def test_a_whole_row_under_titles(read):
    sheet = read(
        "Mobile leads, Kochi",
        "Helpline,9845099999",
        "All amounts in lakhs",
        "",
        "ID,First name,Surname,Mobile,Amount,ROI pm,Opt in,Opt in date,DND,Scrub date,TZ,Quiet time,City",
        f"007,LATA,NAIR,{A},2.5,1.5,yes,3/11/26,no,4/11/26,IST,1-3pm,Kochi",
    )
    when = {"consent_on": date(2026, 11, 3), "scrubbed_on": date(2026, 11, 4), "zone": "Asia/Kolkata"}
    rest = {"consent": True, "dnd": False, "quiet_hours": (time(13), time(15)), "fields": {"town": "Kochi"}}
    assert sheet.leads == [Lead(6, f"+91{A}", "Lata Nair", "LATA NAIR", "007", 250000, 18, **when, **rest)]
    assert [item.kind for item in sheet.skipped] == ["title", "title", "title", "empty", "header"]


def test_a_header_on_three_rows(read):
    sheet = read(
        "Customer,,,Consent,,DND", "Name,Mobile,Amount,Status,Date,", ",,lakh,,,", f"Lata,{A},2,Y,3/11/26,N"
    )
    [lead] = sheet.leads
    assert (lead.amount, lead.consent_on, lead.callable) == (200000, date(2026, 11, 3), True)


def test_a_second_line_is_no_part_of_a_name(read):
    assert read("Name,Mobile", f'"Lata Nair\nnear the temple",{A}').leads[0].name == "Lata Nair"


def test_commas_in_titles_and_names_are_no_separators(read):
    assert (
        read("Leads, May, Kochi", "Name;Mobile;Amount", f"Nair, Lata;{A};1,20,00,000").leads[0].name
        == "Lata Nair"
    )


def test_rows_that_are_no_leads(read):
    header = "Name,Mobile,Amount"
    sheet = read(
        header,
        f"Lata,{A},500",
        header,
        "Mohan,,500",
        "Count Ravi,98450,500",
        f"Anil,{B},1,500",
        "Total,3,1500",
    )
    assert [(item.row, item.kind) for item in sheet.skipped] == [(1, "header"), (3, "header"), (7, "total")]
    assert [item.row for item in sheet.rejected] == [4, 5, 6]
    assert "more cells" in sheet.rejected[-1].reason


@pytest.mark.parametrize("second", ["Mobile,DND,Consent", "Consent,Mobile,DND"])
def test_a_second_table_with_other_columns_is_refused(read, second):
    with pytest.raises(SheetError, match=r"Row 3 .* other columns"):
        read("Mobile,Consent,DND", f"{A},Y,N", second, f"{B},Y,N")


@pytest.mark.parametrize("lines", [(A, B), ("Opted out in May", A, B), ("Numbers to block", "", A, B)])
def test_a_bare_list_of_numbers(read, lines):
    assert [(lead.phone, lead.callable) for lead in read(*lines).leads] == [
        (f"+91{A}", False),
        (f"+91{B}", False),
    ]


@pytest.mark.parametrize(
    ("lines", "advice", "phone"),
    [
        (("Who,Reach on", f"Lata,{A}"), '--map phone="Reach on"', "reach on"),
        ((f"Lata,{A}", f"Mohan,{B}"), "--map phone=B", "B"),
        (("Mobile,Mobile", f"{B},{A}"), "--map phone=A", "B"),
    ],
)
def test_the_phone_column_is_never_guessed(read, lines, advice, phone):
    with pytest.raises(SheetError, match=advice):
        read(*lines)
    assert read(*lines, phone=phone).leads[0].phone == f"+91{A}"


def test_overrides(read):
    lines = "Name,Mobile,Work,Loan,Agreed,Opt out", f"Lata,{A},{B},500,Y,Y"
    sheet = read(*lines, phone="work", consent="E", amount="", ignore="Opt out")
    assert sheet.mapping == {"phone": "Work", "name": "Name", "consent": "Agreed"}
    assert sheet.unused == ["Mobile", "Loan", "Opt out"]
    for wrong, advice in [
        ({"fone": "Work"}, "no field"),
        ({"phone": "Home"}, "No column"),
        ({"phone": ""}, "No column"),
    ]:
        with pytest.raises(SheetError, match=advice):
            read(*lines, **wrong)


@pytest.mark.parametrize(
    ("headings", "cells", "dnd"),
    [
        ("DND", "N", False),
        ("DND", "0.0", False),
        ("DND", "नहीं", False),
        ("DND status", "Non-DND", False),
        ("DND", "", None),
        ("DND", "pending", True),
        ("DND", "N?", True),
        ("Do not call", "no", False),
        ("Do not call", "TRUE", True),
        ("Callable", "Y", False),
        ("Callable", "N", True),
        ("Callable", "DND", True),
        ("Not on DND", "N", True),
        ("Outside DND", "N", True),
        ("DND (0 = listed)", "0", True),
        ("Scrub result", "clean", False),
        ("Opted out", "N", None),
        ("DND,DND", "N,Y", True),
        ("DND,Do not call,Blacklisted", "N,,", False),
        ("DND,Do not call", ",N", None),
        ("DND,Opted out", "N,yes", True),
        ("DND,Opt-out date", "N,3/11/26", True),
        ("DND,DND scrubbed", "N,N", None),
        ("DND,Email opt out", "N,Y", False),
        ("DND,Consent as per form", "N,No", True),
        ("DND,Consent source", "N,web", False),
        ("DND,Remarks", "N,Do not call", True),
        ("DND,Tag", "N,opted out", True),
        ("DND,Remarks", "N,no", False),
    ],
)
def test_do_not_call_columns(read, headings, cells, dnd):
    [lead] = read(f"Mobile,Consent,{headings}", f"{A},Y,{cells}").leads
    assert (lead.dnd, lead.callable) == (dnd, dnd is False)


def test_only_a_clear_yes_is_consent(read):
    values = ["Y", "Opted in", "हाँ", "1.0", "", "N", "maybe", "Y?", "10", "-1"]
    sheet = read("Mobile,Consent", *(f"{A},{value}" for value in values))
    assert [lead.consent for lead in sheet.leads] == [True] * 4 + [False] * 6
    assert sheet.warnings == ['Consent: "maybe" in row 8 and 3 more, not callable: write yes or no.']
    assert read("Mobile,Consent,Opt in", f"{A},Y,N").leads[0].consent is False
    assert read("Mobile,SMS consent", f"{A},Y").leads[0].consent is None


def test_month_first_dates_are_not_read_day_first(read):
    lines = "Mobile,Consent date", f"{A},11/03/2026", f"{B},11/25/2026"
    sheet = read(*lines)
    assert [lead.consent_on for lead in sheet.leads] == [None, date(2026, 11, 25)]
    assert "--dates" in sheet.warnings[0]
    assert read(*lines, f"{C},11/26/2026").leads[0].consent_on == date(2026, 11, 3)
    assert read(*lines, f"{C},26/11/2026").leads[0].consent_on == date(2026, 3, 11)
    assert read(*lines, dates=DateOrder.MONTH_FIRST).leads[0].consent_on == date(2026, 11, 3)
    assert read("Phone,Consent date", "2125550123,11/3/26", region="US").leads[0].consent_on == date(
        2026, 11, 3
    )


def test_unreadable_hours_reject_a_row_unless_it_is_a_refusal(read):
    sheet = read("Mobile,DND,Quiet hours,Time zone", f"{A},N,evenings,", f"{B},N,,North", f"{C},Y,evenings,")
    assert [item.reason.partition(":")[0] for item in sheet.rejected] == [
        "Quiet hours cannot be read",
        "Time zone cannot be read",
    ]
    assert [lead.dnd for lead in sheet.leads] == [True]


def test_aadhaar_and_pan_are_dropped_everywhere(read, tmp_path):
    sheet = read(
        "Name,Mobile,Aadhaar No,Ref,Doc,Account no,Amount,Notes",
        f"Lata,91{A},111122223333,ABCPN1234K,{AADHAAR},300000000001,{AADHAAR},",
        f"Mohan,{AADHAAR},4444 5555 6666,ABCPM1234K,2345 6789 0124,300000000002,500,pan is abcpm1234k",
        f"Anil ABCPA1234K,{B},,,,300000000003,500,",
    )
    write_rejects(tmp_path / "rejects.csv", sheet, sheet.rejected)
    assert sheet.dropped == ["Aadhaar No", "Ref", "Doc"]
    assert [lead.crm_id for lead in sheet.leads] == ["300000000001", "300000000003"]
    everything = f"{sheet.items}{sheet.warnings}{(tmp_path / 'rejects.csv').read_text()}".upper()
    assert not any(part in everything for part in ("2345", "1111", "4444", "1234K"))
    with pytest.raises(SheetError, match="never read"):
        read("Mobile,PAN", f"{A},ABCPN1234K", crm_id="PAN")
