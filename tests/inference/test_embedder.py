import numpy as np
import pytest

from config.settings import Settings
from inference.bert import PIECES_FILE
from inference.embedder import Embedder
from inference.hub import ModelError
from inference.reranker import Reranker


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
    texts = ["a much longer sentence, so that the others are padded", "no", "", "word " * 100, "\ud800"]
    alone = np.concatenate([embedder.embed([text]) for text in texts])
    assert np.array_equal(np.concatenate(list(embedder.embed_many(texts * 30))), np.tile(alone, (30, 1)))


def test_a_folder_that_holds_no_encoder(tmp_path):
    model = tmp_path / "model"
    model.mkdir()
    for name in (PIECES_FILE, "config.json", "model.safetensors"):
        (model / name).write_text("{}")
    with pytest.raises(ModelError, match="not a BERT encoder"):
        Embedder(str(model), tmp_path / "cache")


def test_the_reranker_tells_an_answer_from_a_passage_on_the_same_subject():
    settings = Settings()
    reranker, question = Reranker(settings.reranker, settings.cache_dir), "when does the shop close"
    assert reranker.score(question, "The shop closes at nine in the evening.") > 5
    assert reranker.score(question, "The shop sells rice and lentils.") < 0
    with pytest.raises(ModelError, match="not a cross-encoder"):
        Reranker(settings.embedder, settings.cache_dir)
