"""Chooses the teacher's comment that learners may be shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from app.corpus.records import Pair
from app.japanese.morphology import analyse
from app.model.lessons import Lesson
from app.text.folding import fold_text


class Comments:
    """One is about a lesson, not an essay, if it recurs in that lesson and seldom elsewhere."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._uses = Counter(pair.comment for pair in pairs if pair.comment)

    def explain(self, lesson: Lesson, pairs: Sequence[Pair], *, is_broad: bool = False) -> Lesson:
        """A broad lesson, such as any を → に, has many different reasons."""
        own = Counter(pair.comment for pair in set(pairs) if pair.comment)
        for comment, count in own.most_common(1):
            among = len(pairs) if is_broad else own.total()
            is_its_own = count >= 2 and 2 * count >= among and 2 * count > self._uses[comment]
            if is_its_own and not _names_someone(comment):
                by = tuple(sorted({pair.provenance for pair in pairs if pair.comment == comment}))
                return lesson.model_copy(update={"explanation": comment, "explained_by": by})
        return lesson


def _names_someone(comment: str) -> bool:
    words = analyse(fold_text(comment))
    return any(word.pos3 == "人名" and len(word.surface) > 1 for word in words) or any(
        word.surface in ("さん", "くん", "君", "ちゃん")
        and word.pos == "接尾辞"
        and before.pos2 != "普通名詞"
        for before, word in pairwise(words)
    )
