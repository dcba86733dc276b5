import pytest

from app.japanese.morphology import analyse
from app.japanese.usage import Usage


def build(*sentences, min_count=1):
    return Usage.build(map(analyse, sentences), min_count)


def test_counts_the_particles_of_active_verbs_only():
    built = build("水を飲む。", "水を飲んだ。", "店で飲む。", "水が飲みたい。", "水が飲める。")
    assert built.phrase_count("水", "を", "飲む") == 2
    assert built.particle_share("を", "飲む") == pytest.approx(2 / 3)
    assert built.particle_share("が", "飲む") == 0
    assert built.particle_share("を", "走る") is None


def test_a_noun_with_suru_is_a_verb_of_its_own():
    built = build("英語を勉強しています。", "英語を勉強します。")
    assert built.phrase_count("英語", "を", "勉強") == 2
    assert built.ending_count("勉強", "state") == built.ending_count("勉強", "polite") == 1


def test_rare_words_are_left_out():
    built = build("猫が好きだ。", "猫と犬。", min_count=2)
    assert (built.frequency("猫"), built.frequency("犬")) == (2, 0)


def test_homophones_come_commonest_first():
    built = build("橋を渡る。", "箸で食べる。", "箸を持つ。")
    assert [entry.surface for entry in built.spelt_in_kanji("ハシ")] == ["箸", "橋"]
