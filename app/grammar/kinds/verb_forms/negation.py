"""A negative left out where an earlier word calls for one: 十円しかあります."""

from app.grammar.corruption import cued_by, rewrite
from app.grammar.tokens import FINAL

_needs_negative = cued_by("@needs_negative")

CORRUPTIONS = [
    rewrite(22, f"[ませ ん] {FINAL}", "ます", _needs_negative),
    rewrite(40, f"[ませ ん でし た] {FINAL}", "ました", _needs_negative),
    rewrite(6, "[@verb ない] @stop|です|ん", "{0:dictionary}", cued_by("しか", "めったに")),
    rewrite(40, "[@adj+#連用形 ない] です|@stop", "{0:dictionary}", cued_by("あまり", "あんまり")),
    rewrite(22, "[@adj+#連用形 なかっ] た", "{0:stem}かっ", cued_by("あまり", "あんまり")),
    rewrite(22, "[@tai+#連用形 ない]", "{0:dictionary}", cued_by("あまり", "あんまり", "しか")),
    rewrite(32, "何|誰|だれ|どこ|へ|一度|一人 も @verb [ませ ん] @stop", "ます"),
    rewrite(32, "何|誰|だれ|どこ|へ|一度 も @verb [ませ ん でし た]", "ました"),
    rewrite(32, "なけれ ば なり|いけ [ませ ん]", "ます"),
    rewrite(32, "好き [じゃ ない] です", "-", cued_by("あまり")),
]
