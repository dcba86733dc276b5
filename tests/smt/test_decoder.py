import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from app.smt.decoder import Decoder
from tests.support.moses import VECTORS
from tests.support.toy_model import ToyModel, text_of


def close(expected):
    return pytest.approx(expected, abs=1e-3)


def random_model(seed, folder):
    rng = random.Random(seed)
    return ToyModel(
        rng,
        folder,
        distortion_limit=rng.choice([0, 0, 1, 2, 3, -1]),
        table_limit=rng.choice([0, 1, 2]),
        max_phrase_length=rng.choice([2, 20]),
    )


@pytest.mark.parametrize("seed", range(40))
def test_n_best_lists_are_those_of_an_exhaustive_search(seed, tmp_path):
    model = random_model(seed, tmp_path)
    decoder = Decoder(model.config)
    for _ in range(4):
        tokens = model.sentence(6 if model.config.distortion_limit == 0 else 4)
        ranked = [
            (model.score(values := model.features(derivation)), text_of(derivation), values)
            for derivation in model.derivations(model.steps(tokens), set(range(len(tokens))))
        ]
        ranked.sort(key=lambda row: row[0], reverse=True)
        best_of_text = {text: score for score, text, _ in reversed(ranked)}

        assert decoder.best(tokens).score == close(ranked[0][0])
        derivations = decoder.n_best(tokens, 10, distinct=False)
        assert [found.score for found in derivations] == close([row[0] for row in ranked[:10]])
        for found in derivations:
            same_text = [values for _, text, values in ranked if list(text) == found.tokens]
            assert any(found.features == close(model.vector(values)) for values in same_text)

        texts = decoder.n_best(tokens, 10)
        scores = [found.score for found in texts]
        assert len({tuple(found.tokens) for found in texts}) == len(texts)
        assert scores == close(sorted(best_of_text.values(), reverse=True)[:10])
        assert scores == close([best_of_text[tuple(found.tokens)] for found in texts])


@pytest.mark.parametrize("seed", range(20))
def test_the_narrowest_beam_still_covers_a_long_sentence_once(seed, tmp_path):
    model = random_model(seed, tmp_path)
    decoder = Decoder(replace(model.config, stack_size=seed % 3 + 1, beam_threshold=seed % 2))
    tokens = [token for _ in range(40) for token in model.sentence(8)]
    for found in decoder.n_best(tokens, 3):
        covered = [position for start, end, _ in found.phrases for position in range(start, end)]
        assert sorted(covered) == list(range(len(tokens)))
        assert sum(length for _, _, length in found.phrases) == len(found.tokens)


def test_empty_input_gives_empty_output(decoder):
    assert decoder.n_best([], 5) == [([], 0, [0] * len(decoder.config.weights), [])]
    assert decoder.single_edits([], 5, 10) == []


def test_a_text_with_countless_segmentations_does_not_crowd_out_the_others(decoder, sentences):
    tokens = [token for sentence in sentences[:30] for token in sentence]
    texts = decoder.n_best(tokens, 100)
    assert len({tuple(found.tokens) for found in texts}) == 100


def test_tied_scores_do_not_stall_an_n_best_list(decoder, sentences):
    indifferent = decoder.with_config(
        decoder.config.with_weights([0] * len(decoder.config.weights))
    )
    tokens = [token for sentence in sentences[:10] for token in sentence]
    assert len(indifferent.n_best(tokens, 50)) == 50


def test_new_weights_act_as_in_a_fresh_decoder_and_leave_the_old_one_alone(decoder, sentences):
    before = [decoder.best(tokens) for tokens in sentences]
    config = replace(decoder.config.with_weights([1, 2, -1, 0, 0.1, 0, 0.1, 0, 0.1]), table_limit=1)
    reweighted, fresh = decoder.with_config(config), Decoder(config)
    after = [reweighted.best(tokens) for tokens in sentences]
    assert after == [fresh.best(tokens) for tokens in sentences]
    assert [found.tokens for found in after] != [found.tokens for found in before]
    assert [decoder.best(tokens) for tokens in sentences] == before


def test_other_files_need_a_new_decoder(decoder):
    with pytest.raises(ValueError, match="same files"):
        decoder.with_config(decoder.config.with_language_model(VECTORS / "lm.arpa.gz", 0.1))


def test_threads_share_a_decoder_that_has_ranked_no_options_yet(decoder, sentences):
    cold = decoder.with_config(decoder.config)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda tokens: cold.n_best(tokens, 3), sentences))
    assert found == [decoder.n_best(tokens, 3) for tokens in sentences]
