from app.corpus.examples import read_examples
from app.japanese.analysis import Analysis
from app.japanese.confusions import ConfusionIndex
from app.resources import GUARD_SET
from app.text.sentences import with_stop
from app.training.teaching.confusions import slips
from app.training.teaching.correct_text import Shelf


def test_a_search_misses_no_use_that_a_lesson_would_find():
    """A wording with no known correct use is taken for wrong anywhere."""
    pairs = [(each.source, each.references[0]) for each in read_examples(GUARD_SET)[::4]]
    pairs += [
        ("毎日本を読んでます。", "毎日本を読みます。"),
        ("借りてた本です。", "借りた本です。"),
    ]
    pairs += [("辞書を読みます。", "辞書を引きます。"), ("漢字がよめる。", "漢字が書ける。")]
    sentences = {with_stop(text) for pair in pairs for text in pair}
    found = {each for pair in pairs for slip in slips(*pair) for each in slip.confusions}
    confusions = {*found, *(each.reversed() for each in found)}
    expected = {confusion: set() for confusion in confusions}
    index, shelf = ConfusionIndex(confusions), Shelf(sentences)
    for sentence in sentences:
        for site in index.find(Analysis(sentence)):
            expected[site.confusion].add(sentence)
    assert len(confusions) > 100
    for confusion in confusions:
        uses, _ = shelf.uses(confusion, 10_000)
        assert {use.parsed.text for use in uses} == expected[confusion], confusion
