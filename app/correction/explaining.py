"""A text's accepted changes as edits: placed in what the caller wrote, typed and explained."""

from collections.abc import Sequence

from app.correction.edits import Edit
from app.correction.selection import Revision
from app.grammar.explaining import find_reason
from app.grammar.reason import Locale


def explained_edits(text: str, revisions: Sequence[Revision], locale: Locale) -> tuple[Edit, ...]:
    edits = []
    position = utf16_position = 0
    for revision in revisions:
        locate = revision.sentence.locate
        for accepted in revision.accepted:
            start, end, replacement = locate(accepted.change)
            utf16_start = utf16_position + _utf16_length(text[position:start])
            position, utf16_position = end, utf16_start + _utf16_length(text[start:end])
            reason = find_reason(*revision.in_context(accepted))
            edits.append(
                Edit(
                    start=start,
                    end=end,
                    utf16_start=utf16_start,
                    utf16_end=utf16_position,
                    original=text[start:end],
                    replacement=replacement,
                    type=reason.type,
                    confidence=round(accepted.confidence, 4),
                    alternatives=tuple(
                        locate(accepted.change._replace(replacement=other)).replacement
                        for other in accepted.alternatives
                    ),
                    explanation=reason.text(locale),
                )
            )
    return tuple(edits)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
