"""The words that a call is expected to hold. Any other may be a name, or a mis-hearing."""

from collections import Counter

from agent.understanding.priors import MACHINE
from config.pack.loading import Pack
from language.phrases import words_of
from language.table import Table

_EVERYDAY_USES = 3
# The examples of these are full of names.
_NAMING = ("inform", "wrong_number", "absent", "itself", "others_data", MACHINE)


class KnownWords:
    def __init__(self, pack: Pack, table: Table) -> None:
        words, slots = pack.words, pack.plan.slots.values()
        noises = words.fillers | words.courtesies
        cues = (cue for slot in slots for cue in (*slot.cues, *slot.endings))
        kinds = (form for slot in slots for forms in slot.kinds.values() for form in forms)
        names = (form for slot in slots for forms in slot.names.values() for form in forms)
        examples = (
            one for label, texts in pack.all_examples.items() if label not in _NAMING for one in texts
        )
        uses = Counter(words_of(" ".join(examples)))
        everyday = (word for word, count in uses.items() if count >= _EVERYDAY_USES)

        self.asides = words.asides | noises  # a listener's noises
        self.slight = words.function_words | noises  # they say nothing of a subject
        self.unfinished = words.fillers | words.dangling | words.joiners  # no finished turn ends in one
        self.carriers = words.carriers.union(
            noises, cues, *words.periods.values()
        )  # they only carry a detail
        # Never taken for a name.
        self.familiar = self.carriers.union(
            everyday, words_of(" ".join(kinds)), words.asides, self.unfinished, table.sound.ordinary
        )
        # Never taken for a mis-hearing.
        self.well_spelt = self.familiar.union(uses, words_of(" ".join([*names, *pack.plan.vocabulary])))
