"""趣味は泳ぎます: a hobby or a dream is a thing, so the verb needs こと."""

import re
from collections.abc import Iterator

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.analysis import Analysis
from app.japanese.lexicon import CLASSES, is_a
from app.text.changes import Change

_KOTO_DESU = re.compile(f"(?:{'|'.join(CLASSES['pursuit'])})は.+ことで?$")


def hobby(parsed: Analysis) -> Iterator[Change]:
    if len(parsed.predicates) != 1:
        return
    index = parsed.predicates[0]
    marked = list(parsed.marked(index))
    topics = [noun for noun, marker in marked if marker == "は"]
    has_own_argument = any(
        m in ("を", "に", "へ") and n > max(topics, default=0) for n, m in marked
    )
    if len(topics) != 1 or not is_a(parsed.word(topics[0]), "pursuit") or not has_own_argument:
        return
    verb = parsed.word(index)
    ending = parsed.text_from(index + 1).rstrip("。")
    if verb.pos == "動詞" and not is_a(verb, "said_of_pursuits") and ending in ("ます", "たいです"):
        yield parsed.change(index, index + 2 + (ending != "ます"), verb.base + "ことです")


def missing_koto(edit: EditContext) -> Reason | None:
    added = "こと" in edit.new and edit.rest.startswith(("す", "です"))
    if added and _KOTO_DESU.search(edit.corrected[: edit.end]):
        return edit.reason("modifier.koto_topic")
    return None


KIND = ErrorKind(
    corruptions=[rewrite(9, "は|を @verb+@plain [こと] です|だ", "-*2")],
    rules={"hobby": hobby},
    explainers=[missing_koto],
    precedence=20,
)
