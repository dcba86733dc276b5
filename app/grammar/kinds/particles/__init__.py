"""A particle that is wrong, missing or needless."""

from app.grammar.kind import ErrorKind
from app.grammar.kinds.particles import case, constructions, explaining, extra, missing, rules

KIND = ErrorKind(
    corruptions=[c for way in (case, constructions, missing, extra) for c in way.CORRUPTIONS],
    rules={
        "place_of_action": rules.place_of_action,
        "question_word": rules.question_word,
        "quotation": rules.quotation,
    },
    explainers=[explaining.particle],
    precedence=130,
)
