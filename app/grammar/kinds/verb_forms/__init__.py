"""A verb in a wrong form: misbuilt, or not the one that its place calls for."""

from app.grammar.kind import ErrorKind
from app.grammar.kinds.verb_forms import clauses, conjugation, negation, voice
from app.grammar.kinds.verb_forms.explaining import set_pattern, verb_form
from app.grammar.kinds.verb_forms.linking import link
from app.grammar.kinds.verb_forms.proposing import reconjugations

KIND = ErrorKind(
    corruptions=[c for way in (conjugation, clauses, voice, negation) for c in way.CORRUPTIONS],
    proposers={"conjugation": reconjugations},
    explainers=[set_pattern, link, verb_form],
    precedence=150,
)
