import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import ModelError
from app.japanese.vocabulary import Index, Vocabulary, sound_keys
from tests.support.native_text import usage, vocabulary

# Keys that begin one another, and a character past the basic plane.
KEYS = st.text("あい𠮷f!", max_size=4)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(KEYS, st.integers(1, 99), max_size=120), st.lists(KEYS))
def test_answers_as_a_dictionary_would(counts, others):
    built = Vocabulary.of(
        {
            Index.FREQUENCY: {key: [[count]] for key, count in counts.items()},
            Index.READING: {key: [(key, "a"), ("b", key)] for key in counts},
        }
    )
    for key in [*counts, *others]:
        assert built.frequency(key) == counts.get(key, 0)
        assert built.spelt_in_kanji(key) == ([(key, "a"), ("b", key)] if key in counts else [])
        assert built.with_root(key) == []


def test_a_misspelt_loanword_shares_a_key_with_the_right_one():
    found = vocabulary().sounding_like(Index.KATAKANA, sound_keys("コヒ"))
    assert found["コーヒー"] == usage().frequency("コーヒー") > 0


def test_survives_saving_byte_for_byte(tmp_path):
    vocabulary().save(tmp_path / "first")
    loaded = Vocabulary.load(tmp_path / "first")
    loaded.save(tmp_path / "second")
    assert [word.base for word in loaded.with_root("泳")] == ["泳ぐ"]
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()


@pytest.mark.parametrize(
    "content",
    [
        b"not gzip",
        gzip.compress(b""),
        gzip.compress(b"tensaku-vocabulary 12"),
        gzip.compress(b"tensaku-vocabulary 1\n\xff"),
        gzip.compress(b"tensaku-vocabulary 1")[:-6],
    ],
    ids=["plain", "empty", "newer", "encoding", "cut short"],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, content):
    (tmp_path / "damaged.gz").write_bytes(content)
    with pytest.raises(ModelError, match=r"damaged\.gz"):
        Vocabulary.load(tmp_path / "damaged.gz")
