"""IndicTrans2 and NLLB, in CTranslate2's format."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from string import ascii_letters

import ctranslate2
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from config.translation import Named, load_translation
from inference.cache import installed, loading
from inference.hub import ModelError, download
from inference.indictrans_text import for_model, from_model
from inference.pool import Pool
from inference.translator import TranslatorError

_FILES = ["model.bin", "*/model.bin", "*config.json", "*vocabulary.*", "*tokenizer.json", "*model.[ST]??"]
_LONGEST_INPUT_TOKENS = 160  # as in IndicTrans2's own engine
# A model that loops is stopped soon after a true translation would have ended.
_GROWTH, _SPARE_TOKENS = 3, 10
_END = "</s>"


class _Model:
    def __init__(self, folder: Path, workers: int, beam: int) -> None:
        self._beam = beam
        self._model = ctranslate2.Translator(
            str(folder), compute_type="int8", inter_threads=workers, intra_threads=1
        )

    def _decode(self, tokens: list[str], prefix: list[str]) -> list[str]:
        if len(tokens) > _LONGEST_INPUT_TOKENS:
            raise TranslatorError("A sentence is too long to translate: split it.")
        [result] = self._model.translate_batch(
            [tokens],
            [prefix],
            beam_size=self._beam,
            max_decoding_length=_GROWTH * len(tokens) + _SPARE_TOKENS,
            return_end_token=True,
        )
        *written, last = result.hypotheses[0]
        return written[len(prefix) :] if last == _END else []


class _Nllb(_Model):
    """The source's tag leads the input, and the output is made to start with the target's."""

    def __init__(self, folder: Path, workers: int, beam: int) -> None:
        super().__init__(folder, workers, beam)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True  # so that a tag in the text is only text

    def knows(self, source: Named, target: Named) -> bool:
        return bool(self._tags(source) and self._tags(target))

    def translate(self, sentence: str, source: Named, target: Named) -> str:
        pieces = self._tokenizer.encode(sentence, add_special_tokens=False).tokens
        written = self._decode([self._tags(source)[0], *pieces, _END], self._tags(target)[:1])
        return str(self._tokenizer.decoder.decode(written))

    def _tags(self, language: Named) -> list[str]:
        return [tag for tag in language.tags if self._tokenizer.token_to_id(tag) is not None]


class _IndicTrans(_Model):
    """Both tags lead the input. One model translates out of English, and another into it."""

    def __init__(self, folder: Path, workers: int, beam: int) -> None:
        super().__init__(folder, workers, beam)
        self._pieces, output = (
            SentencePieceProcessor(model_file=str(folder / "vocab" / f"model.{side}"))
            for side in ("SRC", "TGT")
        )
        self._english = _is_english(self._pieces), _is_english(output)

    def knows(self, source: Named, target: Named) -> bool:
        return self._english == (source.script == "Latn", target.script == "Latn")

    def translate(self, sentence: str, source: Named, target: Named) -> str:
        pieces = self._pieces.encode(for_model(sentence, source.script), out_type=str)
        written = self._decode([source.tags[0], target.tags[0], *pieces], [])
        return from_model("".join(written).replace("\N{LOWER ONE EIGHTH BLOCK}", " "), target.script)


def _is_english(pieces: SentencePieceProcessor) -> bool:
    ends = [pieces.id_to_piece(at)[-1] for at in range(pieces.get_piece_size())]
    return sum(end in ascii_letters for end in ends) > sum(not end.isascii() for end in ends)


class Ct2Translator:
    is_local = True

    def __init__(self, sources: Sequence[str], cache_dir: Path, pool: Pool, beam: int) -> None:
        """Each source is a folder or a hub name. The first that knows a pair of languages translates it."""
        self.name, self._pool = " and ".join(Path(source).name for source in sources), pool
        self._models: list[_Nllb | _IndicTrans] = []
        for source in sources:
            top = Path(source).expanduser()
            if not top.is_dir():
                top = installed(cache_dir, "translator", source, partial(_download, source))
            folder = _model_in(top, source)
            with loading(folder):
                kind = _IndicTrans if (folder / "vocab").is_dir() else _Nllb
                self._models.append(kind(folder, pool.workers, beam))

    def check(self, source: str, target: str) -> None:
        self._model_for(source, target)

    async def translate(self, sentence: str, source: str, target: str) -> str:
        model, known = self._model_for(source, target), load_translation().languages
        return await self._pool.run(partial(model.translate, sentence, known[source], known[target]))

    def _model_for(self, source: str, target: str) -> _Nllb | _IndicTrans:
        known = load_translation().languages
        for model in self._models:
            if model.knows(known[source], known[target]):
                return model
        raise TranslatorError(
            f"{self.name} cannot translate from {source} to {target}: add a model that can to "
            "TRUNKCALL_TRANSLATOR, with a comma between (IndicTrans2 has one for each direction)."
        )


def _download(source: str, folder: Path) -> None:
    download(source, _FILES, folder)
    _model_in(folder, source)  # so that a wrong download is not kept


def _model_in(top: Path, source: str) -> Path:
    for folder in sorted(weights.parent for weights in top.rglob("model.bin")):
        if (folder / "vocab" / "model.SRC").is_file() or (folder / "tokenizer.json").is_file():
            return folder
    raise ModelError(
        f"{source} has no model.bin beside NLLB's tokenizer.json or IndicTrans2's vocab folder: name a model "
        "in CTranslate2's format, or convert this one as docs/translation.md shows."
    )
