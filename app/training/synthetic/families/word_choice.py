"""A near synonym that does not go with the words around it: 薬を食べる, 寒い水."""

from app.correction.proposers.tables import CONFUSIONS, Confusion, dictionary_word
from app.training.synthetic.rules import Rule, Site, any_has, rewrite


def _confusion_rules(confusion: Confusion) -> list[Rule]:
    def confuse(site: Site) -> str | None:
        return site.with_word(dictionary_word(site.rng.choice(confusion.wrong)))

    cues = "|".join(cue if cue[0] == "@" else "=" + cue for cue in sorted(confusion.cues))
    word = f"={confusion.right}+!@potential"
    patterns = [f"{cues} #助詞 [{word} !@edge]", f"{cues} #助詞 #副詞 [{word} !@edge]"]
    if confusion.right.endswith("い"):
        patterns.append(f"[{word} {cues}]")
    return [Rule(58, pattern, confuse) for pattern in patterns]


def _is_negative(site: Site) -> bool:
    return any_has(site.after(6), "@nai", "=ず")


def _is_an_action(site: Site) -> bool:
    verb = site.at(1)
    is_transitive = (site.usage.particle_share("を", verb.word.lemma) or 0) > 0.4
    is_action = is_transitive or verb.has("@motion", "=有る", "=居る", "=寝る")
    return (
        is_action
        and not verb.has("=楽しむ", "=喜ぶ", "=感じる", "=愛する")
        and not _is_negative(site)
    )


def _has_question_word(site: Site) -> bool:
    return any_has(site.before(), "どこ", "何", "誰", "いつ", "どう", "なぜ")


RULES = [
    *(rule for confusion in CONFUSIONS for rule in _confusion_rules(confusion)),
    rewrite(
        3.2,
        "[とても] @adj|@na",
        "たくさん*2 あまり*2 よく*0.3",
        lambda site: not _is_negative(site) and not site.at(1).has("@noun"),
    ),
    rewrite(8, "[たくさん] #動詞", "多い*2 あまり", lambda site: not _is_negative(site)),
    rewrite(8, "[たくさん の] @noun", "多い*2 多いの"),
    rewrite(6, "[あまり] #動詞|好き", "とても", _is_negative),
    rewrite(6, "[もう] 少し|すこし|一度|一|ちょっと", "もっと"),
    rewrite(5, "[もっと] @adj|@na", "もう"),
    rewrite(5, "[まだ] #動詞|#名詞", "また まで", _is_negative),
    rewrite(10, "[どんな] #名詞", "どう*2 何 どれ*0.5 どうな"),
    rewrite(10, "[どう] =思う", "何 どんな 何と*0.3"),
    rewrite(10, "[何] の @noun", "どう どれ*0.3"),
    rewrite(8, "[どこ] です か", "どの"),
    rewrite(8, "[いつ] です か", "何とき どの時"),
    rewrite(5, "[ここ|そこ] に|で|から", "{0:root}の"),
    rewrite(5, "[こんな|そんな|あんな] #名詞", "{0}に*0.5 {0}な"),
    rewrite(6, "[こんな|そんな|あんな に] @adj", "{0}の"),
    rewrite(32, "@plain [か] =分かる|=知る", "かどうか", _has_question_word),
    rewrite(13, "か も [しれ] ませ|ない", "わかり しり", lambda site: site.at(1).has("ませ")),
    rewrite(16, "[@verb @tai] です", "{0:dictionary}ほしい {0}ほしい {0:dictionary}がほしい"),
    rewrite(13, "私|僕 の [母|父]", "お{0}"),
    rewrite(8, "は [いけ] ませ|ない", "いき 行き"),
    rewrite(8, "ば [いけ|なり] ませ", "いき なれ*0.5 行き"),
    rewrite(10, "[楽しみ に] =為る", "楽しみ 楽しいに 楽しみで 楽しむに"),
    rewrite(10, "[初めて|はじめて] #動詞", "{0}に 初めに*0.5"),
    rewrite(13, "から [借り] =ます|@ta|@te", "貸し"),
    rewrite(13, "を [貸し] て =下さる|=呉れる", "借り"),
    rewrite(8, "@person [に 会い]", "を見"),
    rewrite(8, "ここ に|へ [来] =ます", "行き"),
    rewrite(10, "[=違う ます]", "{0}です"),
    rewrite(10, "[違う] #名詞", "違いな 違い 違うの*2"),
    rewrite(10, "[=違う @ta]", "違かった 違いだった"),
    rewrite(8, "[楽しみ] です", "楽しむ 楽しみに*0.5"),
    rewrite(3.9, "[お] 名前|元気|金|茶|酒|風呂|願い|仕事", "ご"),
    rewrite(3.9, "[ご] 飯|家族|連絡|質問|両親|意見", "お"),
    rewrite(5, "[たくさん|よく] #動詞", "とても", _is_an_action),
]
