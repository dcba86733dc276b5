"""The particles は, を and へ, spelt as they sound: 本お読む."""

from app.grammar.corruption import rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason

_PARTICLE_SOUNDS = {"は": "わ", "を": "お", "へ": "え"}


def particle_spelling(edit: EditContext) -> Reason | None:
    if _PARTICLE_SOUNDS.get(edit.new) == edit.old and edit.word(edit.index).pos == "助詞":
        return edit.reason("spelling.particle")
    return None


KIND = ErrorKind(
    corruptions=[
        rewrite(0.25, "@noun [は] !@stop", "わ"),
        rewrite(0.25, "@noun [を]", "お"),
        rewrite(1.5, "@noun [へ]", "え"),
    ],
    explainers=[particle_spelling],
)
