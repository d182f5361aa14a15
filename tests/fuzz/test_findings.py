"""What fuzzing has found, each with the right value."""

import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from agent.tools.formula import Formulas, formula_tool, names_in
from config.pack.document import Document, PackError
from config.pack.loading import load_pack
from knowledge.formats import read_file
from knowledge.outline import html_blocks
from knowledge.passage import KnowledgeError
from telephony.sip import messages
from tests.fuzz import wires


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("2 (value + 1)", r"write \* to multiply"),
        ("rate (1 - bonus)", r"write \* to multiply"),
        ("min(1, 2)(3)", r"write \* to multiply"),
        ("min + 1", "brackets must follow"),
        ("+".join("1" * 900), "too long"),
        ("-" * 9000 + "1", "not a formula"),
    ],
    ids=lambda _: "",
)
def test_a_formula_that_would_fail_on_a_call_is_refused_with_its_pack(formula, advice):
    with pytest.raises(ValueError, match=advice):
        names_in(formula)


def test_a_formula_gives_a_finite_figure_at_once_or_refuses():
    def worked_out(formula):
        formulas = Formulas(
            about="a", figures={"x": {"value": formula, "unit": "rupees"}}, verdicts={"v": "1"}
        )
        tool = formula_tool(formulas, {}, rates)
        with suppress(ValueError):
            return tool.run(tool.settings(), tool.inputs()).x

    rates = load_pack("insurance_renewal").rates
    formulas = ("round(1250.4, -2)", "round(1, -999999999)", "1e999", "'car' * 999999")
    assert list(map(worked_out, formulas)) == [1300, 0, None, None]


@pytest.mark.parametrize("source", [b"[" * 100_000, b"- " * 100_000, b"{a: " * 900 + b"}" * 900], ids=len)
def test_yaml_that_is_nested_without_end_is_refused(source):
    with pytest.raises(PackError, match=r"line 1: .*nest"):
        Document(Path("deep.yaml"), source)


def test_documents_that_took_hours_are_read_or_refused(tmp_path):
    assert len(html_blocks("<div>" + "a<p></p>" * 12_000)) == 12_000
    with zipfile.ZipFile(tmp_path / "runs.docx", "w") as archive:
        archive.writestr("word/document.xml", "<w:r ><w:vanish/>" * 20_000)
    with pytest.raises(KnowledgeError, match="cannot be read"):
        read_file(tmp_path / "runs.docx")


@pytest.mark.parametrize(
    "message", [b'{"e: "0"}', b"odd", b'{"event": "STATUS"}', b'{"event": "MEDIA_MARK_PROCESSED"}']
)
def test_one_odd_media_message_does_not_end_a_call(message):
    wires.ari_media(message + b"\naudio.")


@pytest.mark.parametrize("name", ["Via", "Record-Route"])
def test_a_request_with_endless_hops_is_not_echoed_at_twice_its_size(name):
    def request(hops):
        return (
            "OPTIONS sip:100@a SIP/2.0\r\nVia: SIP/2.0/UDP a\r\nFrom: <sip:1@a>;tag=1\r\nTo: <sip:100@a>\r\n"
            f"Call-ID: 1\r\nCSeq: 1 OPTIONS\r\n{name}: {', '.join(['a'] * hops)}\r\n\r\n"
        ).encode()

    assert messages.parse(request(70)).call_id == "1"
    assert messages.parse(request(3000)) is None
    wires.sip(request(3000))
