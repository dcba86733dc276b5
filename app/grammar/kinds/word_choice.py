"""A near synonym that does not go with the words around it: 薬を食べる, 寒い水."""

from collections.abc import Iterator
from itertools import permutations

from app.grammar.corruption import Corruption, Match, any_has, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.phrases import phrase_around
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.grammar.swapped_words import Confusables, is_helping_verb
from app.japanese.lexicon import CONFUSIONS, CONTRASTS, IDIOMS, SIBLINGS, Confusion
from app.text.changes import Change
from app.text.script import has_kanji

_CUE_DISTANCE = 5
_USES = {pair: group for group in CONTRASTS for pair in permutations(group, 2)}
_CONFUSABLES = Confusables([*_USES, *((c.right, w) for c in CONFUSIONS for w in c.wrong)])


def _confusion_rules(confusion: Confusion) -> list[Corruption]:
    def confuse(match: Match) -> str | None:
        return match.with_word(match.rng.choice(confusion.wrong))

    cues = "|".join(cue if cue[0] == "@" else "=" + cue for cue in sorted(confusion.cues))
    word = f"={confusion.right}+!@potential"
    patterns = [f"{cues} #助詞 [{word} !@edge]", f"{cues} #助詞 #副詞 [{word} !@edge]"]
    if confusion.right.endswith("い"):
        patterns.append(f"[{word} {cues}]")
    return [Corruption(58, pattern, confuse) for pattern in patterns]


def _is_negative(match: Match) -> bool:
    return any_has(match.after(6), "@nai", "=ず")


def _is_an_action(match: Match) -> bool:
    verb = match.at(1)
    is_transitive = (match.usage.particle_share("を", verb.word.lemma) or 0) > 0.4
    is_action = is_transitive or verb.has("@motion", "=有る", "=居る", "=寝る")
    return (
        is_action
        and not verb.has("=楽しむ", "=喜ぶ", "=感じる", "=愛する")
        and not _is_negative(match)
    )


def _has_question_word(match: Match) -> bool:
    return any_has(match.before(), "どこ", "何", "誰", "いつ", "どう", "なぜ")


_CORRUPTIONS = [
    *(rule for confusion in CONFUSIONS for rule in _confusion_rules(confusion)),
    rewrite(
        3.2,
        "[とても] @adj|@na",
        "たくさん*2 あまり*2 よく*0.3",
        lambda match: not _is_negative(match) and not match.at(1).has("@noun"),
    ),
    rewrite(8, "[たくさん] #動詞", "多い*2 あまり", lambda match: not _is_negative(match)),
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
    rewrite(13, "か も [しれ] ませ", "わかり しり"),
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


def confusable_words(suspect: SuspectSpan) -> Iterator[Change]:
    for index in suspect.touched:
        word = suspect.parsed.words[index]
        near = {other.lemma for other in suspect.parsed.words[max(0, index - 3) : index + 2]}
        for confusion in CONFUSIONS:
            if word.base in confusion.wrong and not near.isdisjoint(confusion.cues):
                yield from suspect.parsed.swap_word(index, confusion.right)
    yield from suspect.swaps(SIBLINGS)


def another_word(edit: EditContext) -> Reason | None:
    for index, right, wrong, written in _CONFUSABLES.swaps(edit):
        if is_helping_verb(edit, index) and right in ("行く", "来る", "見る", "帰る"):
            continue
        words = {"right": edit.word(index).base, "wrong": written}
        if use := _USES.get((right, wrong)):
            return edit.reason(
                "word_choice.contrast", use=use[right], other_use=use[wrong], **words
            )
        cues = {cue for c in CONFUSIONS if c.right == right and wrong in c.wrong for cue in c.cues}
        for near in reversed(edit.words[max(0, index - _CUE_DISTANCE) : index + 2]):
            if near.lemma in cues and len(near.surface) + has_kanji(near.surface) > 1:
                return edit.reason("word_choice.collocation", noun=near.surface, **words)
    return None


def set_phrase(edit: EditContext) -> Reason | None:
    """Another verb than the one that its noun calls for: ため息をする."""
    verb = edit.word(edit.index)
    if verb.pos != "動詞" or not (edit.at_word_start and edit.old and edit.new):
        return None
    written = edit.as_written(edit.index, edit.past_endings(edit.after))[0]
    if written.pos != "動詞" or written.lemma == verb.lemma:
        return None
    if (verb.lemma, written.lemma, edit.previous.surface) == ("為る", "遊ぶ", "を"):
        return edit.reason("word_choice.playing")
    phrase = phrase_around(edit, IDIOMS["collocation"])
    return edit.reason("word_choice.idiom", phrase=phrase) if phrase else None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS,
    proposers={"word_choice": confusable_words},
    explainers=[another_word, set_phrase],
    precedence=60,
)
