"""What a caller's turn meant, whether it was spoken or keyed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agent.effects import Forget
from agent.turn import Sentence, SlotValues
from knowledge.passage import Found, Passage
from language.dates import When
from storage.memories import Memory

LONGEST_TURN_CHARS = 1500  # of a longer one, the end is heard
NEGATIVE = ("deny", "cancel", "refuse")
LANGUAGE = "question.language"
IS_RECORDED = "memory.recorded"  # it has no examples, only `signs`


@dataclass(frozen=True)
class Question:
    """Something that the caller may be asking, which the documents may answer."""

    label: str | None
    text: str  # in bare words
    with_context: str = ""  # with the clauses that lead up to it, if there are any
    is_asked: bool = True  # it has the form of a question
    follows_up: bool = False
    is_example: bool = False  # word for word, of its label
    quoted: SlotValues = field(default_factory=dict)  # the figures in it, kept if it is answered later
    found: Found | None = None  # once it has been looked up
    translated: tuple[Sentence, ...] | None = None  # its English answer in the call's language, once tried

    @property
    def kind(self) -> str:
        return family(self.label)

    @property
    def answer(self) -> Passage | None:
        return self.found.answer if self.found else None


@dataclass(frozen=True)
class Heard:
    intents: tuple[str, ...] = ()  # in the order said
    answer: bool | None = None  # yes or no
    clear_yes: bool = False  # a yes with nothing in it to doubt, good enough to book on
    slots: SlotValues = field(default_factory=dict)
    quoted: SlotValues = field(default_factory=dict)  # details that are not the caller's own: "for 50 grams?"
    questions: tuple[Question, ...] = ()
    tool: str | None = None  # one that an LLM chose
    sentiment: float = 0.0
    implausible: tuple[str, ...] = ()  # slots given a figure outside their range
    mentioned: tuple[str, ...] = ()  # slots spoken of, with or without a value
    when: When | None = None
    maybe_opt_out: bool = False
    trailing: bool = False  # the words stop in mid-air
    unclear_end: bool = False  # the last clause was not understood, so more may be coming
    aside: bool = False  # nothing but a listener's noise
    brief: bool = False
    keyed: bool = False
    respelt: str = field(default="", repr=False)  # the words, if they are in a further language
    # For memory.
    digits: str = field(default="", repr=False)  # of a recall code
    name: str = ""
    topic: str = ""  # to avoid
    to_forget: Forget | None = None
    recalled: tuple[Memory, ...] = ()
    relevance: Mapping[str, float] = field(default_factory=dict)  # of each suggestion

    def has(self, *intents: str) -> bool:
        """Whether any of `intents` was said. A family, such as `question`, stands for all its members."""
        return any(label in intents or family(label) in intents for label in self.intents)

    @property
    def names_time(self) -> bool:
        return self.when is not None and (self.when.day is not None or self.when.time is not None)


def family(label: str | None) -> str:
    """`question`, of `question.fees`."""
    return (label or "").partition(".")[0]
