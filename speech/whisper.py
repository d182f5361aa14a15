"""Whisper for one language, given only as much audio as there is speech."""

import copy
import math
import re
import time
from collections.abc import Collection, Iterable
from typing import Self

import numpy as np
import regex
from faster_whisper.tokenizer import Tokenizer
from tokenizers.pre_tokenizers import ByteLevel

from inference.hub import ModelError
from inference.whisper_search import Spellings, search
from speech.audio import RATE_HZ, Samples
from speech.loops import repeats_itself, without_loop
from speech.stt import Transcript, Word, bare_words
from speech.whisper_model import LEAD_S, STEPS_PER_S, WhisperModel

_PADDING_S = 0.3
_SCRIPT_PADDING_S = 1.0  # with less, a language that Whisper hardly knows is spelt worse
_OTHER_PADDING_S = 3.0
_PATIENT_PADDING_S = 7.0
_TOKENS_AT_LEAST = 6
_TOKENS_PER_S = 7
_SCRIPT_LETTERS_PER_S = 11
_ENGLISH_ONLY_TOKENS = 51864
_MAX_PROMPT_TOKENS = 64
_SURE_OF_DIGITS = 0.85
_THOUSANDS = re.compile(r"\d,000")
_LANGUAGE_TOKEN = re.compile(r"<\|([a-z]{2,3})\|>")


class WhisperRecognizer:
    """With a `script`, it writes only in that, and leans towards the spellings of the `usual` sentences.

    It then takes no prompt, which at a token a letter is slow, and is as often copied as heeded.
    `taken_for` are the languages that Whisper cannot tell from this one by ear.
    """

    def __init__(
        self,
        model: WhisperModel,
        language: str,
        script: str = "",
        usual: Iterable[str] = (),
        taken_for: Collection[str] = (),
        padding_s: float = _PADDING_S,
    ) -> None:
        self._model, self.language, self._padding_s = model, language, padding_s
        self._decoder, self._taken_for = model.decoder, taken_for
        ids = model.vocabulary.get_vocab()
        is_multilingual = len(ids) > _ENGLISH_ONLY_TOKENS
        found = ((_LANGUAGE_TOKEN.fullmatch(token), at) for token, at in ids.items() if is_multilingual)
        self._languages = {match[1]: at for match, at in found if match}
        if language not in (self._languages or ["en"]):
            raise ModelError(f"{model.source} does not know the language {language}: name another model.")
        self._tokenizer = tokenizer = Tokenizer(model.vocabulary, is_multilingual, "transcribe", language)
        self._digits = [at for token, at in ids.items() if re.search(r"[0-9$]", token)]
        self._tokens_per_s = float(_TOKENS_PER_S)
        self._foreign, self._spellings = list[int](), None
        if script:
            self._padding_s = max(padding_s, _SCRIPT_PADDING_S)
            letters = regex.findall(rf"\p{{scx={script}}}", "".join(map(chr, range(0xD800))))
            own = self._tokens_of(letters, script)
            costs = [len(tokenizer.encode(letter)) for letter in letters]
            self._tokens_per_s = _SCRIPT_LETTERS_PER_S * float(np.quantile(costs, 0.1))
            self._foreign = sorted(set(range(tokenizer.eot)) - own)
            if self._decoder:
                spelt = [tokenizer.encode(f" {' '.join(bare_words(text))}") for text in usual]
                marks = [at for at in own if regex.fullmatch(r"\p{P}", tokenizer.decode([at]))]
                self._spellings = Spellings(self._decoder, own, marks, spelt)

    def with_longer_window(self) -> Self:
        """For a second opinion when there is no second model."""
        other = copy.copy(self)
        other._padding_s = _OTHER_PADDING_S
        return other

    def transcribe(self, speech: Samples, prompt: str = "", *, timings: bool = False) -> Transcript:
        began = time.perf_counter()
        speech_s, prompt = len(speech) / RATE_HZ, "" if self._foreign else prompt
        # A loop runs out of tokens soon after anything that a person could have said in the time.
        budget = _TOKENS_AT_LEAST + int(self._tokens_per_s * speech_s)
        encoded = self._model.encode(speech, self._padding_s)
        tokens, confidence = self._decode(encoded, prompt, budget, self._foreign)
        text = self._tokenizer.decode(tokens)
        if confidence < _SURE_OF_DIGITS and _THOUSANDS.search(text):
            # In digits, "seven lakh sixty thousand" can collapse to "7,000". Spelt out, it keeps its parts.
            tokens, confidence = self._decode(encoded, prompt, budget, self._digits)
            text = self._tokenizer.decode(tokens)
        if len(tokens) >= budget or (repeats_itself(bare_words(text)) and not self._spellings):
            # A real repeat ("four four four seven") is still there in a longer window; a loop is not.
            encoded = self._model.encode(speech, max(self._padding_s, _PATIENT_PADDING_S))
            tokens, confidence = self._decode(encoded, "", 2 * budget, self._foreign)
            text = self._tokenizer.decode(tokens)
        words = text.replace("\N{REPLACEMENT CHARACTER}", "").split()
        if len(tokens) >= 2 * budget:
            words = words[: without_loop(bare_words(text)[:-1])]
        timed = self._align(encoded, tokens, speech_s)[: len(words)] if timings and tokens else ()
        return Transcript(" ".join(words), confidence, self.language, time.perf_counter() - began, timed)

    def chances(self, speech: Samples) -> dict[str, float]:
        """That the speech is in each language. Empty if the model knows only one."""
        model, codes = self._model, list(self._languages)
        if not codes:
            return {}
        encoded = model.encode(speech, self._padding_s)
        if self._decoder:
            states, _ = self._decoder.step(model.for_decoder(encoded), [], [self._tokenizer.sot])
            logits = self._decoder.words[list(self._languages.values())].astype(np.float32) @ states[0]
            found = dict(zip(codes, np.exp(logits - np.logaddexp.reduce(logits)).tolist(), strict=True))
        else:
            [ranked] = model.whole.detect_language(model.for_whole(encoded))
            found = {token.strip("<|>"): chance for token, chance in ranked}
        return found | {self.language: sum(found.get(code, 0) for code in (self.language, *self._taken_for))}

    def _tokens_of(self, letters: list[str], script: str) -> set[int]:
        """Those made of the script's bytes, as most hold only a part of a letter. Figures are spelt out."""
        [(alphabet, _)] = ByteLevel(False, use_regex=False).pre_tokenize_str("".join(letters) + " ,.?")
        vocabulary, usable = self._model.vocabulary, set(alphabet).issuperset
        foreign = regex.compile(rf"[^\p{{scx={script}}} ,.?\ufffd]|[,.?]{{2}}|  ")
        return {
            at
            for token, at in vocabulary.get_vocab(False).items()
            if usable(token) and not foreign.search(vocabulary.decode([at]))
        }

    def _decode(
        self, encoded: Samples, prompt: str, budget: int, banned: list[int]
    ) -> tuple[list[int], float]:
        tokenizer, model = self._tokenizer, self._model
        primer = [tokenizer.sot_prev, *tokenizer.encode(f" {prompt}")[-_MAX_PROMPT_TOKENS:]]
        start = [*(primer if prompt else []), *tokenizer.sot_sequence, tokenizer.no_timestamps]
        if self._decoder and self._spellings:
            tokens, score = search(self._decoder, model.for_decoder(encoded), start, budget, self._spellings)
        elif self._decoder:
            tokens, score = self._decoder.decode(model.for_decoder(encoded), start, budget, banned)
        else:
            # CTranslate2 generates at most half of max_length, and at most what the prompt leaves of it.
            [result] = model.whole.generate(
                model.for_whole(encoded),
                [start],
                beam_size=1,
                max_length=min(448, budget + max(budget, len(start))),
                return_scores=True,
                suppress_tokens=[-1, *banned],
            )
            tokens, score = result.sequences_ids[0], result.scores[0]
        return tokens, math.exp(score)

    def _align(self, encoded: Samples, tokens: list[int], speech_s: float) -> tuple[Word, ...]:
        mel_frames = 2 * int((LEAD_S + speech_s) * STEPS_PER_S)
        window = self._model.for_whole(encoded)
        [result] = self._model.whole.align(window, self._tokenizer.sot_sequence, [tokens], mel_frames)
        starts = {token: max(0, step / STEPS_PER_S - LEAD_S) for token, step in reversed(result.alignments)}
        pieces = [self._tokenizer.decode([token]) for token in tokens]
        firsts = [at for at, piece in enumerate(pieces) if at == 0 or piece.startswith(" ")]
        return tuple(
            Word(self._tokenizer.decode(tokens[a:b]).strip(), starts[a], starts.get(b, speech_s))
            for a, b in zip(firsts, [*firsts[1:], len(tokens)], strict=True)
        )
