import random

from app.model.answers import AnswerBook, Answers, Authority
from app.model.parts import path_of


def test_the_highest_authorities_answer_if_they_agree_and_one_is_left(tmp_path):
    draw, book, given = random.Random(0), AnswerBook(), {}

    def text():
        return "".join(draw.choices("あ本𠮷", k=draw.randint(1, 5)))

    for _ in range(600):
        sentence, provenance, authority = text(), draw.choice("abc"), draw.choice(list(Authority))
        answer = draw.choice([sentence, sentence[1:] + "。", text()])
        book.add(sentence, answer, provenance, authority)
        given.setdefault(sentence, []).append((authority, answer, provenance))
    tally = book.write(tmp_path)
    answers, disputed = Answers(path_of("answers", tmp_path)), 0
    for sentence, own in given.items():
        highest = [each for each in own if each[0] == max(own)[0]]
        is_agreed = len({answer for _, answer, _ in highest}) == 1
        is_left = any(provenance != "a" for *_, provenance in highest)
        assert answers.to(sentence, {"a"}) == (highest[0][1] if is_agreed and is_left else None)
        disputed += not is_agreed
    assert tally == (len(given) - disputed, disputed)
    assert disputed
    assert answers.to("知らない文", ()) is None


def test_a_book_may_be_empty(tmp_path):
    assert AnswerBook().write(tmp_path) == (0, 0)
    assert Answers(path_of("answers", tmp_path)).to("本", ()) is None
