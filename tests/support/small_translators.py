"""Tiny CTranslate2 models, laid out as NLLB and IndicTrans2 are. Each has a few sentences built in.

The weights are set by hand. The decoder starts the sentence whose cues are all among the input's tokens,
and from then on each token calls up the next. So a wrong tag or a wrongly cut input gives nothing.
"""

import io

import numpy as np
import sentencepiece
from ctranslate2.specs import TransformerSpec
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]


def nllb(folder, pairs):
    """`pairs` are (source tag, target tag, text, translation), and no word may be in two translations."""
    words = sorted({f"▁{word}" for pair in pairs for text in pair[2:] for word in text.split()})
    tokenizer = Tokenizer(models.WordLevel({one: at for at, one in enumerate(SPECIAL + words)}, "<unk>"))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    tokenizer.add_special_tokens(SPECIAL + sorted({tag for pair in pairs for tag in pair[:2]}))
    chains = [
        ([source, *tokenizer.encode(text).tokens, "</s>"], [target, *tokenizer.encode(translation).tokens])
        for source, target, text, translation in pairs
    ]
    _save(folder, chains, adds_end=False)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


def indictrans(folder, pairs):
    """The texts are as the model sees them: tokenised, and in Devanagari."""
    (folder / "vocab").mkdir(parents=True)
    cut = []
    for side, column in (("SRC", 2), ("TGT", 3)):
        model = io.BytesIO()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(pair[column] for pair in pairs),
            model_writer=model,
            model_type="word",
            use_all_vocab=True,
            minloglevel=2,
        )
        (folder / "vocab" / f"model.{side}").write_bytes(model.getvalue())
        cut.append(sentencepiece.SentencePieceProcessor(model_proto=model.getvalue(), out_type=str).encode)
    chains = [
        ([source, target, *cut[0](text), "</s>"], ["</s>", *cut[1](translation)])
        for source, target, text, translation in pairs
    ]
    _save(folder, chains, adds_end=True)
    return folder


def _save(folder, chains, adds_end):
    tokens = list(dict.fromkeys(SPECIAL + [one for chain in chains for side in chain for one in side]))
    size, at = len(tokens), tokens.index
    width, spec = 8 * size, TransformerSpec.from_config((1, 1), 1)

    def signed(half):
        # Beside its negative, so that layer norms only scale it, and spaced out, or int8 products overflow.
        pair = np.kron(np.eye(4)[2 * half] - np.eye(4)[2 * half + 1], np.eye(size))
        return np.kron(pair, [1, 0]).astype(np.float32)

    def norm(layer):
        layer.gamma, layer.beta = np.ones(width, np.float32), np.zeros(width, np.float32)

    for stack in (spec.encoder, spec.decoder):
        stack.scale_embeddings = False
        stack.position_encodings.encodings = np.zeros((600, width), np.float32)
        [layer] = stack.layer
        parts = [
            (layer.self_attention, (3, 1)),
            *([(layer.attention, (1, 2, 1))] if stack is spec.decoder else []),
        ]
        for attention, heights in parts:
            norm(attention.layer_norm)
            for linear, height in zip(attention.linear, heights, strict=True):
                linear.weight = np.zeros((height * width, width), np.float32)
        layer.ffn.linear_0.weight = layer.ffn.linear_1.weight = np.zeros((width, width), np.float32)
        norm(layer.ffn.layer_norm)
        norm(stack.layer_norm)
    spec.encoder.embeddings[0].weight, spec.decoder.embeddings.weight = signed(1), signed(0)
    across = spec.decoder.layer[0].attention.linear
    across[1].weight[width:] = across[2].weight = np.eye(width, dtype=np.float32)
    across[2].weight *= 1 / np.sqrt(width / 2)  # the mean of the input's tokens, beside the last one written

    follows, cued = np.zeros((2, size, size), np.float32)
    follows[at("</s>")] = 1
    for cues, (start, first, *rest) in chains:
        # It outbids the end of the sentence only when the input's tokens are the cues, or very nearly.
        cued[at(first), [at(cue) for cue in cues]] = 0.5
        follows[at(first), at(start)] = 0.56
        for before, after in zip([first, *rest], [*rest, "</s>"], strict=True):
            follows[at(after), at(before)] = 2
    spec.decoder.projection.weight = 10 * (follows @ signed(0) + cued @ signed(1))
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.add_source_eos, spec.config.decoder_start_token = adds_end, "</s>"
    spec.validate()
    folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(folder))
