"""What a dialogue, written for a pack's files, can rightly expect once the pack has been edited."""

from collections.abc import Mapping, Sequence

from agent.replying.wording import FROM_FAQ, FROM_PROSE
from agent.tools.toolbox import REFUSED
from agent.turn import Turn, reply_text
from agent.understanding.heard import family
from config.pack.dialogues import Step
from config.pack.editing import outdated
from config.pack.loading import FAQ_LINE, Pack
from language.numbers import find_numbers
from language.table import Table, load_table
from language.written import number, rupees

Figure = tuple[float, str | None]  # a value and its unit


class Allowances:
    """For one playing of one dialogue. Nothing excuses a broken rule or a reply that is too long."""

    def __init__(self, pack: Pack, before: Sequence[Sequence[Turn]] = ()) -> None:
        """`before` are the replies under the files' figures, which have passed as the dialogue is written."""
        self._pack, self._before = pack, before
        former = (pack.files or pack).rates.figures
        self._card = {
            (former[name].value, one.unit): one.value
            for name, one in pack.rates.figures.items()
            if one.value != former[name].value
        }
        self._now_said: dict[Figure, float] = {}
        self.detour: str | None = None  # why the dialogue no longer takes its course

    def asked(self, step: Step, language: str) -> Step:
        """A draft's true figure becomes the new one, and an invented one that is now true the old one."""
        moved = self._card | self._now_said
        swapped = {(new, unit): old for (old, unit), new in moved.items()} | moved
        draft = step.draft and _restated(step.draft, swapped, load_table(language))
        return step.model_copy(update={"draft": draft})

    def expected(self, at: int, step: Step, turns: Sequence[Turn]) -> Step:
        lines, language = _lines(turns), turns[-1].state.language
        if self._before and not self.detour:
            step = self._with_new_figures(step, turns, self._before[at])
        untranslated = outdated(self._pack, language) & {*lines, *(step.lines or ())}
        if any(line.startswith(FAQ_LINE) for line in untranslated):
            self.detour = "An answer that it asks for is no longer given in this language."
        if lines & {FROM_FAQ, FROM_PROSE} and self._expects_an_answer(step):
            self.detour = "A question in it is now answered from the document."
        # "Never 2%" is not meant of our own 12%.
        ours = [f"{number(value)}%" for value in self._card.values()]
        never = tuple(words for words in step.never if not any(words in one for one in ours))
        if self.detour:
            broken = tuple(breach.rule for turn in turns for breach in turn.breaches)
            return Step(draft=step.draft, never=never, breaks=broken if step.draft else step.breaks)
        return step.model_copy(update={"never": never, "says": () if untranslated else step.says})

    def _with_new_figures(self, step: Step, turns: Sequence[Turn], before: Sequence[Turn]) -> Step:
        results = [pair for tool in self._pack.plan.tools.values() for pair in tool.results.items()]
        verdicts = {line for verdict, result in results if verdict != REFUSED for line in result.say}
        refusals = {line for verdict, result in results if verdict == REFUSED for line in result.say}
        lines, former = _lines(turns), _lines(before)
        if lines != former:
            if not step.draft and (lines ^ former) & verdicts and not (lines - former) & refusals:
                self.detour = "With the new figures, the sums in it come out another way."
            return step
        # The gate has traced each of these to the rate card or to a tool.
        table = load_table(turns[-1].state.language)
        old, new = (find_numbers(reply_text(one), table) for one in (before, turns))
        said = {(float(one.value), one.unit): float(now.value) for one, now in zip(old, new, strict=False)}
        self._now_said |= {} if step.draft else said
        text = reply_text(turns).casefold()
        says = (words if words.casefold() in text else _restated(words, said, table) for words in step.says)
        return step.model_copy(update={"says": tuple(says)})

    def _expects_an_answer(self, step: Step) -> bool:
        intents = self._pack.intents.items()
        answers = {line for label, intent in intents if family(label) == "question" for line in intent.say}
        answers.update(
            line
            for tool in self._pack.plan.tools.values()
            for one in tool.results.values()
            for line in one.say
        )
        return step.lines is None or step.lines[0] in answers or step.lines[0].startswith(FAQ_LINE)


def _lines(turns: Sequence[Turn]) -> set[str]:
    return {sentence.line for turn in turns for sentence in turn.sentences}


def _restated(text: str, figures: Mapping[Figure, float], table: Table) -> str:
    for found in reversed(find_numbers(text, table)) if figures else ():
        old, said = float(found.value), text[found.start : found.end]
        alike = (
            new
            for (value, unit), new in reversed([*figures.items()])
            if value == old and found.unit in (None, unit)
        )
        if (new := next(alike, old)) == old:
            continue
        if number(old) in said:
            said = said.replace(number(old), number(new))
        else:
            said = rupees(new, table) if found.unit == "rupees" else number(new) + "%" * bool(found.unit)
        text = text[: found.start] + said + text[found.end :]
    return text
