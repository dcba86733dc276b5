"""Tense, aspect and negation that a word elsewhere in the sentence rules out."""

from collections.abc import Callable

from app.training.synthetic.rules import Site, any_has, rewrite

# A cue on the far side of one of these belongs to another clause.
_CLAUSE_ENDS = ("@plain", "#接続助詞", "@polite", "@tara", "」")


def _cued_by(*tags: str) -> Callable[[Site], bool]:
    def is_cued(site: Site) -> bool:
        for offset in range(-1, -site.first, -1):
            token = site.at(offset)
            if token.has(*tags):
                return not site.at(offset + 1).has("の", "から", "まで", "より", "と", "に", "で")
            if token.has(*_CLAUSE_ENDS) and not token.has("@te"):
                break
        return False

    return is_cued


_in_past = _cued_by("@past_time")
_in_future = _cued_by("@future_time")
_needs_negative = _cued_by("しか", "あまり", "あんまり", "全然", "ぜんぜん", "めったに", "決して")


def _is_present_state(site: Site) -> bool:
    return not any_has(site.before(), "@future_time", "将来", "これから")


def _is_mostly_a_state(site: Site) -> bool:
    """Natives say 売っています or 疲れています, and seldom 売ります or 疲れます."""
    verb = site.at(-1) if site.at(0).has("=為る") else site.at(0)
    state = site.usage.ending_count(verb.word.lemma, "state")
    polite = site.usage.ending_count(verb.word.lemma, "polite")
    return state > 12 * max(polite, 2) and _is_present_state(site)


_END = "@stop|か|が|ね|よ"

RULES = [
    rewrite(40, f"[まし た] {_END}", "ます", _in_past),
    rewrite(22, f"!ん [でし た] {_END}", "です", _in_past),
    rewrite(40, f"ませ ん [でし た] {_END}", "-", _in_past),
    rewrite(40, "[@adj|@nai|@tai+#連用形-促音便 た] です|@stop", "{0:dictionary}", _in_past),
    rewrite(6, "[@verb @ta] @stop", "{0:dictionary}", _in_past),
    rewrite(40, "@past_time [#動詞 @ta] #名詞", "{0:dictionary}"),
    rewrite(10, f"[ます] {_END}", "ました", _in_future),
    rewrite(22, f"[ませ ん] {_END}", "ます", _needs_negative),
    rewrite(40, f"[ませ ん でし た] {_END}", "ました", _needs_negative),
    rewrite(6, "[@verb ない] @stop|です|ん", "{0:dictionary}", _cued_by("しか", "めったに")),
    rewrite(40, "[@adj+#連用形 ない] です|@stop", "{0:dictionary}", _cued_by("あまり", "あんまり")),
    rewrite(
        40,
        "[@verb @te い] ませ ん @stop",
        "{0:stem}",
        lambda site: site.at(0).has("@stative") and not site.at(0).has("=知る"),
    ),
    rewrite(40, "[@verb @te い ませ ん] @stop", "{0:stem}ませんでした", _cued_by("まだ")),
    rewrite(48, "[@stative @te い] ます", "{0:stem}", _is_present_state),
    rewrite(16, "[@stative @te いる] @stop|の|ん|から|と", "{0:dictionary}", _is_present_state),
    rewrite(22, "[@verb @te い] ます", "{0:stem}", _cued_by("ずっと", "現在", "最近")),
    rewrite(40, "[=知る ませ ん]", "{0:te}いません"),
    rewrite(13, "[@verb] ながら", "{0:te}いる"),
    rewrite(16, "[@verb @te いる] 間|うち|最中", "{0:dictionary}"),
    rewrite(22, "[@adj+#連用形 なかっ] た", "{0:stem}かっ", _cued_by("あまり", "あんまり")),
    rewrite(22, "[@tai+#連用形 ない]", "{0:dictionary}", _cued_by("あまり", "あんまり", "しか")),
    rewrite(32, "何|誰|だれ|どこ|へ|一度|一人 も @verb [ませ ん] @stop", "ます"),
    rewrite(32, "何|誰|だれ|どこ|へ|一度 も @verb [ませ ん でし た]", "ました"),
    rewrite(32, "なけれ ば なり|いけ [ませ ん]", "ます"),
    rewrite(32, "好き [じゃ ない] です", "-", _cued_by("あまり")),
    rewrite(10, "[#動詞 @te い] ます", "{0:stem}", _is_mostly_a_state),
]
