"""Runs each kind's table. A row is a check, a sentence with its edit as [wrong>right], and more:

makes        the kind's corruptions make this error
never_makes  nothing makes this, because it is correct too
proposes     the proposer that guesses the fix
finds        the rule that finds the fix, and a correct sentence of the same shape
explains     the reason, and words that its texts must name
never_says   a reason that is tempting and false
"""

from typing import get_args

import pytest

from app.correction.candidates import Candidate
from app.correction.filtering import faithful
from app.correction.proposing.guessing import guesses
from app.correction.proposing.rules import findings
from app.grammar.catalogue import KIND_OF_PROPOSER, KIND_OF_RULE, KINDS
from app.grammar.edit_context import EditContext
from app.grammar.explaining import find_reason
from app.grammar.reason import Locale
from app.japanese.analysis import Analysis
from app.text.changes import difference
from tests.support.kinds import ROWS, both_sides, edit_in, rows
from tests.support.native_text import vocabulary
from tests.support.synthetic import samples


def each(check):
    cases = [pytest.param(*row, id=f"{row[0]}-{n}") for n, row in enumerate(rows(check))]
    return pytest.mark.parametrize(("kind", "marked", "words"), cases)


def made(sentence):
    return {(s.source, *s.kinds) for s in samples(sentence) if s.target == sentence}


@each("makes")
def test_makes(kind, marked, words):
    wrong, right = both_sides(marked)
    assert (wrong, kind) in made(right)


@each("never_makes")
def test_never_makes(kind, marked, words):
    also_right, right = both_sides(marked)
    sources = {source for source, *_ in made(right)}
    assert len(sources) > 3
    assert also_right not in sources


@each("proposes")
def test_proposes(kind, marked, words):
    wrong, (start, end, _) = edit_in(marked)
    suspicious = [start <= at < max(end, start + 1) for at in range(len(wrong))]
    found = guesses(Analysis(wrong), vocabulary(), list(KINDS[kind].proposers), suspicious)
    assert (both_sides(marked)[1], *words) in {(c.apply(wrong), name) for c, name in found}


@each("finds")
def test_finds(kind, marked, words):
    def results(sentence):
        return [(name, change.apply(sentence)) for name, change in findings(Analysis(sentence))]

    (wrong, right), (rule, look_alike) = both_sides(marked), words
    assert results(wrong) == [(rule, right)]
    assert results(right) == results(look_alike) == []
    candidate = Candidate(difference(wrong, right), "rule", may_change=KINDS[kind].may_change)
    assert faithful(Analysis(wrong), [candidate]) == [candidate]


@each("explains")
def test_explains(kind, marked, words):
    reason, (key, *named) = find_reason(*edit_in(marked)), words
    assert f"{reason.type}.{reason.name}" == key
    assert any(explain(EditContext(*edit_in(marked))) for explain in KINDS[kind].explainers)
    for locale in get_args(Locale):
        assert [word for word in named if word not in reason.text(locale)] == []


@each("never_says")
def test_never_says(kind, marked, words):
    assert find_reason(*edit_in(marked)).name not in words


@pytest.mark.parametrize("name", KINDS)
def test_a_kinds_table_covers_all_that_it_brings(name):
    def own(check):
        return [words for kind, _, words in rows(check) if kind == name]

    kind = KINDS[name]
    assert bool(own("makes")) == bool(kind.corruptions)
    assert {words[0] for words in own("proposes")} == set(kind.proposers)
    assert {words[0] for words in own("finds")} == set(kind.rules)
    assert bool(own("explains")) == bool(kind.explainers)


def test_no_row_is_passed_over():
    assert {kind for kind, *_ in ROWS} == set(KINDS)
    assert {f"test_{check}" for _, check, *_ in ROWS} <= set(globals())


def test_no_two_kinds_share_the_name_of_a_proposer_or_a_rule():
    assert sum(len(kind.proposers) for kind in KINDS.values()) == len(KIND_OF_PROPOSER)
    assert sum(len(kind.rules) for kind in KINDS.values()) == len(KIND_OF_RULE)
