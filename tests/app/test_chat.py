import json
import socket

import pytest

from tests.support.command import run_command

BOOKING = ["yes", "Muthoot, 3 lakh at 18%", "yes", "the cost", "yes", "yes"]


@pytest.fixture
def trunkcall(tmp_path):
    def run(*arguments, lines=(), **variables):
        ours, typed = {"TRUNKCALL_DATA_DIR": str(tmp_path / "data")}, "".join(f"{line}\n" for line in lines)
        return run_command(arguments, tmp_path, ours | variables, typed)

    return run


def objects(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_gives_one_object_a_line_and_stores_nothing(trunkcall, tmp_path):
    lines = [*BOOKING, "what should I bring?", "", "/new", "/key 9"]
    turns = objects(trunkcall("chat", "--json", "--language", "en", lines=lines))
    assert len(turns) == len(lines) + 1
    assert all(list(turn) == ["reply", "stage", "intent", "slots", "outcome", "sources"] for turn in turns)
    assert all(turn["reply"] for turn in turns)
    assert [turn["outcome"] for turn in turns] == [*[None] * 6, *["converted"] * 3, None, "opted_out"]
    assert turns[6]["slots"] == {"lender": "Muthoot Finance", "amount": 300000, "rate": 18}
    assert "is booked" in turns[6]["reply"] and turns[9] == turns[0]
    assert not (tmp_path / "data").exists()


def test_an_opt_out_with_a_number_blocks_it(trunkcall):
    turns = objects(trunkcall("chat", "--json", "--number", "98765 43210", lines=["stop calling me"]))
    assert (turns[1]["intent"], turns[1]["outcome"]) == ("opt_out", "opted_out")
    assert trunkcall("dnc", "check", "+919876543210").stdout == "blocked\n"


def test_a_new_caller_does_not_inherit_the_number(trunkcall):
    objects(
        trunkcall("chat", "--json", "--number", "9876543210", lines=[*BOOKING, "/new", "stop calling me"])
    )
    assert trunkcall("dnc", "check", "9876543210").stdout == "clear\n"
    assert [call["outcome"] for call in objects(trunkcall("calls", "--json"))] == ["converted"]


def test_plain_mode_says_that_nothing_is_stored(trunkcall):
    output = trunkcall("chat", lines=["are you a robot"]).stdout
    assert output.startswith("Nothing is stored") and "not a person" in output


@pytest.mark.parametrize(
    ("option", "problem"), [(("--language", "fr"), "does not speak fr"), (("--number", "12x"), "not a valid")]
)
def test_a_bad_option_is_one_sentence(trunkcall, option, problem):
    result = trunkcall("chat", "--json", *option)
    assert result.returncode == 1 and not result.stdout
    assert problem in result.stderr and result.stderr.count("\n") == 1


def test_tracing_stays_off_whatever_the_environment_says(trunkcall):
    with socket.create_server(("127.0.0.1", 0)) as collector:
        switches = dict.fromkeys(["LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"], "true")
        address = f"http://127.0.0.1:{collector.getsockname()[1]}"
        result = trunkcall("chat", "--json", lines=["yes"], LANGSMITH_ENDPOINT=address, **switches)
        assert len(objects(result)) == 2 and not result.stderr
        collector.setblocking(False)
        with pytest.raises(BlockingIOError):
            collector.accept()
