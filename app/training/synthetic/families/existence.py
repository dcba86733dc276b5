"""ある for what is alive, and いる for what is not."""

from app.correction.proposers.tables import dictionary_word
from app.training.synthetic.rules import Rule, Site, rewrite

_FARTHEST_SUBJECT = 7


def _swap(site: Site) -> str | None:
    is_iru = site.at(0).has("=居る")
    for offset in range(-1, -_FARTHEST_SUBJECT, -1):
        token, noun = site.at(offset), site.at(offset - 1)
        if token.has("@te", "@da", "#動詞", "@edge"):
            break
        if token.has("が", "は", "も") and noun.has("@noun") and not noun.has("@counter"):
            if is_iru:
                return site.with_word(dictionary_word("ある")) if not noun.has("方") else None
            is_alive = noun.has("@person", "@animal", "方", "者")
            return None if is_alive else site.with_word(dictionary_word("いる"))
    return None


RULES = [
    Rule(25, "!@te|で [=居る+!おり|おる|おら !@nai]", _swap),
    Rule(4.5, "!@te|で|#連用形 [=有る !@nai]", _swap),
    rewrite(14, "@person|@animal が|は|も [い] ない|なかっ|なく", "- あら*0.3"),
    rewrite(
        10,
        "が|も @verb @te [あり] ます|まし",
        "い",
        lambda site: site.at(-2).has("=書く", "=置く", "=貼る", "=飾る"),
    ),
    rewrite(5, "@place に [あり|い ます] @stop", "です"),
]
