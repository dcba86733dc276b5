"""ている left out or added: 大阪に住みます."""

from app.grammar.corruption import Match, any_has, cued_by, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.conjugation import paradigm
from app.japanese.lexicon import is_a


def _is_present_state(match: Match) -> bool:
    return not any_has(match.before(), "@any_future_time", "これから")


def _is_mostly_a_state(match: Match) -> bool:
    """Natives say 売っています or 疲れています, and seldom 売ります or 疲れます."""
    verb = match.at(-1) if match.at(0).has("=為る") else match.at(0)
    state = match.usage.ending_count(verb.word.lemma, "state")
    polite = match.usage.ending_count(verb.word.lemma, "polite")
    return state > 12 * max(polite, 2) and _is_present_state(match)


_CORRUPTIONS = [
    rewrite(40, "[@stative+!=知る @te い] ませ ん @stop", "{0:stem}"),
    rewrite(40, "[@verb @te い ませ ん] @stop", "{0:stem}ませんでした", cued_by("まだ")),
    rewrite(48, "[@stative @te い] ます", "{0:stem}", _is_present_state),
    rewrite(16, "[@stative @te いる] @stop|の|ん|から|と", "{0:dictionary}", _is_present_state),
    rewrite(22, "[@verb @te い] ます", "{0:stem}", cued_by("ずっと", "現在", "最近")),
    rewrite(40, "[=知る ませ ん]", "{0:te}いません"),
    rewrite(13, "[@verb] ながら", "{0:te}いる"),
    rewrite(16, "[@verb @te いる] 間|うち|最中", "{0:dictionary}"),
    rewrite(10, "[#動詞 @te い] ます", "{0:stem}", _is_mostly_a_state),
]


def aspect(edit: EditContext) -> Reason | None:
    for index in (edit.index - 1, edit.index):
        verb, following = edit.word(index), edit.word(index + 1)
        forms = paradigm(verb.base, verb.conjugation)
        if verb.pos != "動詞" or not forms:
            continue
        if verb.lemma == "知る" and "てい" in edit.old and following.lemma in ("ない", "ます"):
            return edit.reason("tense.not_knowing")
        stop = edit.past_endings(index + 3)
        has_te_iru = following.lemma == "て" and edit.word(index + 2).lemma == "居る"
        if not has_te_iru or not edit.offset(index + 2) < edit.end <= edit.offset(stop):
            continue
        simple = (forms["polite"][:-1], forms["dictionary"], forms["past"], forms["negative"][:-1])
        if edit.wrong(index, stop).startswith(simple):
            first = edit.head(index)
            key = "tense.state" if is_a(verb, "stative") else "tense.ongoing"
            is_negative = any(word.lemma in ("ない", "ず") for word in edit.words[index:stop])
            if is_negative and "まだ" in edit.corrected[: edit.start].rpartition("、")[2]:
                key = "tense.not_yet"
            return edit.reason(key, wrong=edit.wrong(first, stop), right=edit.right(first, stop))
    return None


KIND = ErrorKind(corruptions=_CORRUPTIONS, explainers=[aspect], precedence=140)
