"""What is wrong with a reply, by a step's expectations and by the rules that every reply must keep."""

from collections.abc import Iterator, Sequence

from agent.checks.lines import MOST_WORDS
from agent.effects import action_name
from agent.replying.script import MOST_SENTENCES, count
from agent.turn import Turn, reply_text
from config.pack.dialogues import Step


def faults(step: Step, turns: Sequence[Turn]) -> Iterator[str]:
    """Each expectation that is not met. `turns` are a reply and what followed its effects."""
    state, text = turns[-1].state, reply_text(turns).casefold()
    sentences = [sentence for turn in turns for sentence in turn.sentences]
    # Only a variant's timing may have added it.
    extra = {"lead_in"} - {*(step.lines or ())} if state.variants else ()
    found: dict[str, object] = {
        "lines": tuple(dict.fromkeys(one.line for one in sentences if one.line not in extra)),
        "sources": turns[0].sources,
        "intent": turns[0].intent,
        "stage": state.stage,
        "language": state.language,
        "segment": state.segment or "none",
        "effects": tuple(action_name(effect) for turn in turns for effect in turn.effects),
        "outcome": state.outcome or "none",
    }
    for key, value in found.items():
        if (wanted := getattr(step, key)) not in (None, value):
            yield f"{key} should be {_shown(wanted)}, not {_shown(value)}"
    for name, wanted in step.slots.items():
        if (value := str(state.slots.get(name, "none"))) != wanted:
            yield f"{name} should be {wanted}, not {value}"
    yield from (f'the reply should hold "{words}"' for words in step.says if words.casefold() not in text)
    yield from (f'the reply must not hold "{words}"' for words in step.never if words.casefold() in text)
    broken = {breach.rule for turn in turns for breach in turn.breaches}
    if not broken.issuperset(step.breaks) or (broken and not step.breaks):
        yield f"the rules broken should be {_shown(step.breaks)}, not {_shown(tuple(sorted(broken)))}"
    is_long = any(len(sentence.text.split()) > MOST_WORDS for sentence in sentences)
    if not step.draft and (is_long or any(count(turn.sentences) > MOST_SENTENCES for turn in turns)):
        yield f"a reply may have {MOST_SENTENCES} sentences of {MOST_WORDS} words"


def _shown(value: object) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, tuple) else str(value)
