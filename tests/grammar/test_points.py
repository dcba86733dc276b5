import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from app.grammar.explaining import find_reason, reason_to_check
from app.grammar.points import POINTS, Level
from app.grammar.reason import Locale, Reason, point_texts, texts
from app.japanese.lexicon import CONSTRUCTIONS, IDIOMS, SET_PHRASES
from app.text.changes import difference
from tests.support.kinds import edit_in

EDIT_TYPES = list(texts("en")["types"])
LISTED = [reason for point in POINTS.values() for reason in point.reasons.split()]


def test_ids_never_vanish():
    """Apps store them. Add a new one to the file, and never take one out."""
    published = Path(__file__).with_name("point_ids.txt").read_text(encoding="utf-8").split()
    assert sorted(POINTS) == published
    assert [name for name in POINTS if not re.fullmatch("[a-z]+(-[a-z]+)*", name)] == []


def test_points_are_grouped_by_type_and_have_a_level():
    types = [point.type for point in POINTS.values()]
    assert types == sorted(types, key=EDIT_TYPES.index)
    assert {point.jlpt for point in POINTS.values()} <= set(get_args(Level))


@pytest.mark.parametrize("name", POINTS)
def test_mending_the_wrong_example_is_explained_by_its_point(name):
    point = POINTS[name]
    reason = find_reason(point.wrong, difference(point.wrong, point.right))
    assert (reason.point, reason.type) == (name, point.type)


@pytest.mark.parametrize("locale", get_args(Locale))
def test_every_point_has_a_name_of_its_own_and_an_explanation(locale):
    described = point_texts(locale)
    assert list(described) == list(POINTS)
    assert all(list(each) == ["name", "explanation"] for each in described.values())
    assert len({each["name"] for each in described.values()}) == len(POINTS)


def test_a_reason_leads_to_one_point():
    assert [reason for reason, count in Counter(LISTED).items() if count > 1] == []


def test_points_list_only_texts_that_exist():
    keys = {reason.partition(":")[0].partition(".")[::2] for reason in LISTED}
    unknown = [key for key in keys if key[1] not in {**texts("en")["any"], **texts("en")[key[0]]}]
    assert unknown == []


def test_points_list_only_phrases_and_endings_that_exist():
    known = {*SET_PHRASES, *IDIOMS["particle"], *IDIOMS["pattern"], "〜(よ)うとする"}
    known |= {label for constructions in CONSTRUCTIONS.values() for label, _ in constructions}
    named = re.findall(r"(?:_before|idiom|set_phrase|set_pattern):(\S+)", " ".join(LISTED))
    assert named
    assert set(named) - known == set()


def test_only_texts_that_may_be_about_anything_have_no_point():
    keys = {f"{kind}.{name}" for kind in EDIT_TYPES for name in texts("en").get(kind, {})}
    assert keys - {reason.partition(":")[0] for reason in LISTED} == {
        "particle.missing_after",
        "particle.needless_after",
        "particle.repeated",
        "verb_form.rareru",
        "verb_form.negative_needed",
    }


@pytest.mark.parametrize(
    ("marked", "point"),
    [
        ("新しい町[を>に]慣れた。", "ni-target"),
        ("私の考えは叔父[を>と]違う。", "to-with"),
        ("池に亀が[あり>い]ます。", "aru-iru"),
        ("叔父から本を[貸し>借り]ました。", "similar-words"),
        ("歌を歌[う>い]ながら歩く。", "masu-stem-patterns"),
        ("歌を歌[う>い]たい。", "wanting"),
    ],
)
def test_one_text_leads_to_the_point_of_its_word(marked, point):
    assert find_reason(*edit_in(marked)).point == point


def test_a_hint_has_the_point_that_it_is_given():
    assert reason_to_check("駅を", "particle", lacks=False).point is None
    assert reason_to_check("駅を", "particle", lacks=False, point="ni-time").point == "ni-time"
    assert Reason("hint.stray_plain", words="行く").point == "one-style"
    assert Reason("other.expected", wrong="行く", right="来る").point is None
