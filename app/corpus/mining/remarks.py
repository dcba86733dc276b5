"""Tells what a corrector says about a sentence from a correction of it."""

import re
import unicodedata

from app.corpus.mining.resemblance import has_stop, resemblance
from app.japanese.morphology import analyse
from app.prose.marks import ARROW, CIRCLES, CROSSES
from app.text.changes import Change, apply_all
from app.text.folding import fold_text
from app.text.script import JAPANESE

_PASSED = re.compile(
    f"[{CIRCLES}💯👍o]|ok(?:ay)?|(?:very)?good|correct|right|fine|perfect|natural"
    "|looks(?:good|fine)|no(?:change|error|correction|mistake|problem)s?(?:needed)?"
    "|(?:この|その)?まま(?:で(?:いい|よい|良い|ok|大丈夫)?)?|正しい|ただしい|正解|正しい文|自然|完璧|かんぺき"
    "|大丈夫|だいじょうぶ|[合あ]って(?:い?る|い?ます)|いい|よい|良い|良|よし|まる|マル|花丸|はなまる|同じ|同左|原文の?まま"
    "|(?:特に)?(?:問題|もんだい|間違い|まちがい|誤り|ミス|訂正|修正|添削|変更|直し|直すところ)?(?:箇所|点)?[はも]?"
    "(?:なし|無し|ナシ|ない|ありません|不要)"
)
_VERDICT = re.compile(f"(?:(?:{_PASSED.pattern})(?:ですよ?)?){{1,3}}")
_AROUND_A_VERDICT = re.compile(r"[\s!.。、,()~〜♪\ufe0f]")
_LAST_VERDICT = re.compile(
    rf"(?<![a-zａ-ｚ])(good|ok|ｇｏｏｄ|ｏｋ|(?<=[。\s])[{CIRCLES}])[\s!！.。]{{0,8}}$",
    re.IGNORECASE,
)
_LONGEST_VERDICT = 24
_MOST_REMARKS = 6
_STOPS = "。.．！!？?"

_PRAISE = re.compile(
    "書けて|書けま|[よ良]くでき|がんば|頑張|いい文|良い文|いいです|上手|すばらしい|素晴らしい"
)
_CRITICISM = re.compile(
    "助詞|動詞|形容詞|名詞|副詞|文法|時制|過去形|現在形|[てたテ]形|辞書形|ない形|普通形|丁寧|敬語"
    "|敬体|常体|活用|語順|表記|語彙|漢字で|ひらがなで|カタカナで|誤字|脱字|不自然|意味|間違|まちが"
    "|正し[いく]|いりません|要りません|不要|必要|注意|気をつけ|確認|復習|書き直|直し|直す|もう一度"
    "|もう少し|再提出|おしい|惜しい|使いま|使って|使え|ではなく|じゃなく|削除|同上|省略|参照|教科書"
)
_OF_TEACHING = re.compile(f"{_CRITICISM.pattern}|{_PRAISE.pattern}|表現|自然|この文")
_RESERVATION = re.compile(f"{_CRITICISM.pattern}|でも|が、|[ほ方]う?が|[「？?]")
_IN_ENGLISH = re.compile(
    r"(?<![a-z])(?:use|should|is|not|with|instead|needs?|try|better|say|means?|for|check)(?![a-z])",
    re.IGNORECASE,
)
# A reply to what the learner wrote, or a model for them to repeat.
_SPOKEN_TO_THEM = re.compile("(?:んですね|、ですよ|、と言います|、と書きます)\\W*$")
_FAILED = re.compile(rf"[{CROSSES}△▲?？xX\W]+")
_ARROW = re.compile(ARROW)
_SIGN = re.compile(f"{ARROW}|[←{CROSSES}]|(?<=[{JAPANESE}])[/／](?=[{JAPANESE}])|[(（]\\s+[)）]")
_NOTE = re.compile("[(（][^()（）]{1,80}[)）]")
_QUOTED = re.compile("[「『]([^「」『』]*)[」』]")
_EDIT = re.compile(
    rf"\s*[「『{CROSSES}]?(?P<old>[^「」『』\s]+?)[」』]?\s*(?:{ARROW})\s*"
    rf"[「『{CIRCLES}]?(?P<new>[^「」『』\s→（(]+)[」』]?\s*"
)
_BETWEEN_EDITS = re.compile("[、,，/／;；\n]|(?<=[^\\s→⇒>])\\s+(?=[^\\s→⇒=-])")
_NO_WORDING = re.compile("[∅øφΦ×]|なし|削除|不要|トル|とる|いらない")
_LONGEST_EDITS = 200
_UNLIKE, _ALIKE, _MUCH_ALIKE = 0.35, 0.6, 0.75


def is_verdict(text: str, source: str = "") -> bool:
    """Whether the text says only that the sentence is right."""
    if len(text) > _LONGEST_VERDICT:
        return False
    is_passed = _VERDICT.fullmatch(_AROUND_A_VERDICT.sub("", _plain(text))) is not None
    # 大丈夫です may be the correction of 大丈夫だです.
    return is_passed and resemblance(source, text) < 0.5


def is_remark(source: str, text: str) -> bool:
    """Whether the text is about the sentence, and no version of it."""
    if _FAILED.fullmatch(text) or has_new_signs(source, text):
        return True
    if any(
        pattern.search(text) and not pattern.search(source)
        for pattern in (_IN_ENGLISH, _SPOKEN_TO_THEM)
    ):
        return True
    has_new_terms = any(term not in source for term in _OF_TEACHING.findall(text))
    likeness = resemblance(source, text)
    if _QUOTED.search(text) and not _QUOTED.search(source):
        outside = _QUOTED.sub("", text)
        is_about_them = not outside or (
            likeness < _ALIKE and resemblance(source, outside) < _UNLIKE
        )
        return is_about_them or (has_new_terms and likeness < _MUCH_ALIKE)
    return has_new_terms and likeness < _UNLIKE


def has_new_signs(source: str, text: str) -> bool:
    """Arrows, crosses and slashes between alternatives are a corrector's, and no Japanese."""
    return _SIGN.search(text) is not None and not _SIGN.search(source)


def approves(remark: str) -> bool:
    is_praise = _PRAISE.search(remark) and not _RESERVATION.search(remark)
    return bool(is_praise) or is_verdict(remark.lstrip("←"))


def is_fragment(source: str, text: str) -> bool:
    """Whether the text is only the corrected words, or what came before a stray comma."""
    most = 0.7 if has_stop(source) and not has_stop(text) else 0.4
    if len(text) < most * len(source) and len(source) - len(text) > 4:
        return True
    if text[:1] in "…～〜" and text[:1] != source[:1]:
        return True
    # It starts in the middle, and corrects something after that. A pronoun may well be dropped.
    start = source.find(text[:2])
    if start < 2 or source.endswith(text) or len(text) > len(source):
        return False
    words = analyse(fold_text(source[:start]))
    lost = (word for word in words if word.pos == "名詞" and word.surface not in text)
    return words[-1].pos == "助詞" and any(lost) if words else False


def without_notes(source: str, text: str) -> tuple[str, list[str]]:
    """The text without the bracketed notes on grammar that it has gained, and those notes."""
    notes = [
        found[0]
        for found in _NOTE.finditer(text)
        if _CRITICISM.search(found[0]) or "「" in found[0]
        if found[0] not in source and found.end() < len(text.rstrip(_STOPS))
    ]
    return _NOTE.sub(lambda found: "" if found[0] in notes else found[0], text), [
        n[1:-1] for n in notes
    ]


def with_edits_made(source: str, remark: str) -> str | None:
    """Follows a remark such as を→に, if each of its edits has exactly one place."""
    if len(remark) > _LONGEST_EDITS or not _ARROW.search(remark):
        return None
    changes: list[Change] = []
    for part in filter(str.strip, _BETWEEN_EDITS.split(remark.rstrip("。"))):
        edit = _EDIT.fullmatch(part)
        if not edit or _NO_WORDING.fullmatch(edit["new"]) or _OF_TEACHING.search(edit["new"]):
            return None
        old, new = edit["old"].rstrip("。"), edit["new"]
        if not old or source.count(old) != 1 or len(new) > 2 * len(old) + 3:
            return None
        change = Change(start := source.index(old), start + len(old), new)
        # In 学校を→に行きます the arrow stands within the sentence.
        after = source[change.end : change.end + 2]
        if any(map(change.collides, changes)) or (len(after) == 2 and after in new[1:]):
            return None
        changes.append(change)
    return apply_all(source, sorted(changes))


def cut_remarks(source: str, revision: str) -> tuple[str, list[str]]:
    """The revision without the verdicts and bracketed comments at its end, and those comments."""
    comments: list[str] = []
    for _ in range(_MOST_REMARKS):
        verdict = _LAST_VERDICT.search(revision, max(0, len(revision) - _LONGEST_VERDICT))
        if verdict and verdict.start() and _plain(verdict[1]) not in _plain(source):
            revision = revision[: verdict.start()].rstrip()
        elif (split := _split_brackets(revision)) and _is_added(split[1], source, revision):
            revision = split[0]
            comments.insert(0, split[1])
        else:
            break
    return revision, comments


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _is_added(comment: str, source: str, revision: str) -> bool:
    # The learner's own （笑） is part of the sentence, also where the corrector changed it.
    own_words = comment and source.rstrip(_STOPS + ")）").endswith(comment)
    return not own_words and _trailing_brackets(revision) > _trailing_brackets(source)


def _trailing_brackets(text: str) -> int:
    found = 0
    while found <= _MOST_REMARKS and (split := _split_brackets(text)):
        text = split[0]
        found += 1
    return found


def _split_brackets(text: str) -> tuple[str, str] | None:
    """The text without its last parentheses, if it ends in some, and their content."""
    body = text.rstrip(_STOPS)
    if not body.endswith((")", "）")):
        return None
    depth = 0
    for position in reversed(range(len(body))):
        depth += (body[position] in ")）") - (body[position] in "(（")
        if not depth:
            before = body[:position].rstrip()
            stop = "" if before[-1:] in _STOPS else text[len(body) :]
            return before + stop, body[position + 1 : -1].strip()
    return None
