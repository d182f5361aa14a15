from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from config.settings import Settings
from inference.embedder import PIECES_FILE, Embedder
from inference.hub import ModelError


@pytest.fixture(scope="module")
def embedder():
    settings = Settings()
    return Embedder(settings.embedder, settings.cache_dir)


def test_meaning_is_close_across_wordings_and_languages(embedder):
    texts = ["Is my gold safe?", "Will my jewellery be secure?", "क्या मेरा सोना सुरक्षित है?", "The bus is late."]
    vectors = embedder.embed(texts)
    itself, reworded, hindi, unrelated = vectors @ vectors[0]
    assert itself == pytest.approx(1, abs=1e-4)
    assert reworded > 0.55 and hindi > 0.8 and unrelated < 0.2


def test_a_batch_and_threads_give_what_single_texts_give(embedder):
    texts = ["a much longer sentence, so that the others are padded", "no", "", "word " * 500, "\ud800"]
    alone = np.concatenate([embedder.embed([text]) for text in texts])
    assert (embedder.embed(texts) * alone).sum(axis=1).min() > 0.995
    with ThreadPoolExecutor(4) as threads:
        together = np.concatenate(list(threads.map(lambda text: embedder.embed([text]), texts)))
    assert np.array_equal(together, alone)


def test_a_folder_that_holds_no_encoder(tmp_path):
    model = tmp_path / "model"
    model.mkdir()
    for name in (PIECES_FILE, "config.json", "model.safetensors"):
        (model / name).write_text("{}")
    with pytest.raises(ModelError, match="not a BERT encoder"):
        Embedder(str(model), tmp_path / "cache")
