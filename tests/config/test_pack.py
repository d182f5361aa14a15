import shutil
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from agent.agent import Agent
from agent.checks.pack import check_pack
from config.pack.document import PackError
from config.pack.loading import BUNDLED, load_pack
from config.settings import Settings
from inference.pool import Pool


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED / "gold_loan", tmp_path / "mine")


def edit(path, old, new):
    """Returns the line on which the edit ends."""
    before, found, after = path.read_text().partition(old)
    assert found
    path.write_text(before + new + after)
    return (before + new).count("\n") + 1


def test_the_bundled_pack():
    pack = load_pack("gold_loan")
    check_pack(pack)
    assert (pack.name, pack.language, pack.region, pack.zone.key) == ("gold_loan", "en", "IN", "Asia/Kolkata")
    assert {"yes", "no"} <= {*pack.examples["affirm"], *pack.examples["deny"]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_version_follows_content_and_not_how_a_file_is_saved(folder, encoding):
    path = folder / "lines.yaml"
    path.write_text(path.read_text() + "# a comment\n", encoding=encoding, newline="\r\n")
    assert load_pack(str(folder)).version == load_pack("gold_loan").version
    edit(folder / "rates.yaml", "10.5", "10.75")
    assert load_pack(str(folder)).version != load_pack("gold_loan").version


async def test_a_pack_in_any_folder_sets_the_wording(folder):
    edit(folder / "pack.yaml", "business: Marigold Finance", "business: Jasmine Credit")
    pool = Pool(1)
    turn = await Agent.load(Settings(pack=str(folder)), pool).open(datetime.now(UTC))
    pool.close()
    assert "Jasmine Credit" in turn.sentences[0].text


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("pack.yaml", "Asia/Kolkata", "India", "time zone"),
        ("pack.yaml", "language: en", "language: xx", "one of en"),
        ("pack.yaml", "least: 5000", "least: lots", "valid number"),
        ("pack.yaml", "horizon_days: 30", "horizon_day: 30", "no such key"),
        ("pack.yaml", "    kind: money", "\tkind: money", "not tabs"),
        ("pack.yaml", "region: IN", "region: IN\nregion: US", "twice"),
        ("rates.yaml", "value: 10.5", "value: -1", "greater than"),
        ("rates.yaml", "unit: percent, per: year", "unit: percent, per: month", "percent per year"),
        ("rates.yaml", "dated: 2027-01-04", "dated: 4/1/27", "valid date"),
        ("pack.yaml", "most_grams: 1000", "most_grams: heavy", "valid number"),
        ("pack.yaml", "lead: {segment: [safety_minded]}", "lead: {name: [Priya]}", "guessed from a name"),
        ("compliance.yaml", "[saving]", "[savngs]", "savngs is no slot"),
        ("lines.yaml", "at most 1 kg of ornaments", "gold at 7% a year", "cannot be traced"),
        (
            "lines.yaml",
            "we will ring you back on",
            "Approval is guaranteed, and we will ring you on",
            "promised_approval",
        ),
        ("lines.yaml", "I'm sorry to have annoyed you", "So " + "very " * 25 + "sorry", "over 25 words"),
        ("lines.yaml", "So you owe {amount}", "We can lend {amount}", "cannot be traced"),
        ("lines.yaml", "[Shall I go on?,", "[Well, shall I go on?,", "put quotes round"),
        ("lines.yaml", "declined: No problem", "declined: Note: no problem", "text with a colon"),
        ("examples.yaml", "question.fees:", "question.fess:", "add this intent"),
        ("pack.yaml", "tool: savings", "tool: magic", "one of savings"),
        ("pack.yaml", "ask: ask_rate", "ask: ask_rat", "no line called ask_rat"),
        ("pack.yaml", "question.fees", "question.fleas", "no intent"),
        ("pack.yaml", "[lender, amount, rate]", "[lender, amount, rate, age]", "age must be a slot"),
        ("lines.yaml", "So you owe {amount}", "So you owe {amont}", "{amont} is not known"),
        ("lines.yaml", "So you owe {amount}", "So you owe {amount", "braces"),
        ("lines.yaml", "a technical problem", "a problem with {amount}", "{amount} is not known"),
        ("lines.yaml", "slot, {when}", "slot soon", "must hear {when}"),
        ("intents.yaml", "[about_fees]", "[about_fee]", "no line called about_fee"),
        ("examples.yaml", "what are the fees,", "stop calling me,", "also an example of opt_out"),
        ("intents.yaml", "[opting_out], effect: opt_out,", "[opting_out],", "every pack needs this intent"),
    ],
)
def test_a_fault_is_one_sentence_with_file_and_line(folder, file, old, new, problem):
    line = edit(folder / file, old, new)
    with pytest.raises(PackError) as raised:
        check_pack(load_pack(str(folder)))
    message = str(raised.value)
    assert (
        message.startswith(f"{folder / file}, line {line}: ") and problem in message and "\n" not in message
    )


def test_a_file_in_another_encoding_names_the_line(folder):
    (folder / "lines.yaml").write_bytes("opening: Hello.\nfault: Caf\xe9 closed.\n".encode("cp1252"))
    with pytest.raises(PackError, match=r"line 2: .*UTF-8"):
        load_pack(str(folder))


def test_a_missing_pack_or_file(folder):
    with pytest.raises(PackError, match="one of gold_loan"):
        load_pack("silver_loan")
    (folder / "intents.yaml").unlink()
    with pytest.raises(PackError, match=r"intents\.yaml"):
        load_pack(str(folder))


@pytest.mark.parametrize("name", ["gold_loan", "insurance_renewal"])
def test_the_languages_own_lines_pass_the_bundled_rules(name):
    assert check_pack(replace(load_pack(name), inherited=frozenset())).pack.lines["voicemail"]
