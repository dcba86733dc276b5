import math
import random

import pytest

from app.smt.decoder import Decoder
from tests.support.toy_model import Step, ToyModel, floored_log, text_of


def close(expected):
    return pytest.approx(expected, abs=1e-3)


def by_exhaustive_search(model, tokens):
    """For each sentence that one phrase can make: rows of gain, phrase and LM changes."""

    def is_copy(step):
        return list(step.target) == tokens[step.start : step.end]

    steps = model.steps(tokens)
    copies = list(filter(is_copy, steps))
    copied_alone = {step.start for step in copies if step.end == step.start + 1}
    copies += [Step(i, i + 1, (t,), None) for i, t in enumerate(tokens) if i not in copied_alone]

    def best_values(choices, required=None):
        derivations = model.derivations(choices, set(range(len(tokens))))
        wanted = (each for each in derivations if required is None or required in each)
        return max((model.features(each, eos=True) for each in wanted), key=model.score)

    unchanged = best_values(copies)
    lms = [feature.name for feature in model.config.features if feature.kind == "KENLM"]
    found = {}
    for step in steps:
        if not is_copy(step):
            values = best_values([*copies, step], step)
            text = (*tokens[: step.start], *text_of([step]), *tokens[step.end :])
            changes = [values[name][0] - unchanged[name][0] for name in lms]
            gain = model.score(values) - model.score(unchanged)
            found.setdefault(text, []).append((gain, step, changes))
    return found


def is_evidence_of(evidence, step):
    return (
        (evidence.start, evidence.end) == (step.start, step.end)
        and list(evidence.scores) == close(list(map(floored_log, step.pair.scores)))
        and evidence.pair_count == step.pair.counts.pair
        and evidence.source_count == step.pair.counts.source
    )


@pytest.mark.parametrize("seed", range(40))
def test_edits_are_those_of_an_exhaustive_search(seed, tmp_path):
    model = ToyModel(random.Random(seed), tmp_path)
    decoder = Decoder(model.config)
    for _ in range(4):
        tokens = model.sentence(8)
        expected = by_exhaustive_search(model, tokens)
        edits = decoder.single_edits(tokens, 1000, math.inf)
        texts = [(*tokens[: e.start], *e.replacement, *tokens[e.end :]) for e in edits]
        assert sorted(texts) == sorted(expected)
        for edit, text in zip(edits, texts, strict=True):
            rows = expected[text]
            assert edit.gain == close(max(gain for gain, _, _ in rows))
            assert list(edit.lm_changes) == close(rows[0][2])
            assert any(is_evidence_of(edit.best, s) for g, s, _ in rows if g == close(edit.gain))
            longest = max(step.end - step.start for _, step, _ in rows)
            assert any(
                is_evidence_of(edit.longest, s) for _, s, _ in rows if s.end - s.start == longest
            )
            original = tokens[edit.start : edit.end]
            if original and edit.replacement:
                assert original[0] != edit.replacement[0]
                assert original[-1] != edit.replacement[-1]

        gains = [edit.gain for edit in edits]
        assert gains == sorted(gains, reverse=True)
        for limit, margin in [(0, 9), (1, math.inf), (3, 5), (100, 2)]:
            kept = [edit.gain for edit in decoder.single_edits(tokens, limit, margin)]
            assert kept == close([gain for gain in gains if gain >= -margin][:limit])


def test_the_best_edit_of_a_faulty_sentence_is_the_decoders_correction(decoder):
    tokens = list("兄は昨日店を行きました。")
    edit = decoder.single_edits(tokens, 5, 10)[0]
    assert (edit.start, edit.end, edit.replacement) == (5, 6, ("に",))
    assert edit.gain > 0
    assert decoder.best(tokens).tokens == list("兄は昨日店に行きました。")
