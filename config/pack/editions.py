"""The shape of `languages/CODE/` in a pack: its words in a further language, over the same plan and rates."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from config.pack.document import Document, PackError
from config.pack.schema import Primed
from config.pack.shape import Folded, Shape, Text, Texts

GENERAL = Path(__file__).parent.parent / "languages"
"""Where each language has what holds for any pack."""


class SlotWords(Shape):
    prime: str = ""
    cues: tuple[Folded, ...] = ()
    endings: tuple[Folded, ...] = ()
    names: dict[Text, Texts] = {}
    kinds: dict[Text, Texts] = {}


class PlanWords(Shape):
    """Its pack.yaml"""

    draft: bool = False
    facts: dict[str, Text] = {}
    slots: dict[str, SlotWords] = {}
    prime: dict[Primed, str] = {}
    texts: dict[Text, Text] = {}  # how to say a place, an address or a name that the plan or a tool gives


class FaqWords(Shape):
    questions: Texts = ()
    answer: Text | None = None


@dataclass(frozen=True)
class Edition:
    """What is known of one of a pack's languages before it is loaded."""

    folder: Path
    draft: bool = False
    digest: str = ""  # of its own files, which leaves out the plan and the rate card


def editions(pack_folder: Path) -> dict[str, Edition]:
    """The further languages of a pack, drafts last."""
    found = {}
    for path in sorted(pack_folder.glob("languages/*/pack.yaml")):
        try:
            content = [(file.name, file.read_bytes()) for file in sorted(path.parent.glob("*.yaml"))]
        except OSError as error:
            raise PackError(f"Cannot read {error.filename} ({error.strerror}): mend or remove it.") from None
        digest = hashlib.sha256(b"\0".join(name.encode() + b"\0" + data for name, data in content))
        draft = Document(path).parse(PlanWords).draft
        found[path.parent.name] = Edition(path.parent, draft, digest.hexdigest()[:12])
    return dict(sorted(found.items(), key=lambda pair: pair[1].draft))
