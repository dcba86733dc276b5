"""Conjugates a verb or an adjective from its dictionary form and its UniDic class."""

from collections.abc import Mapping
from functools import lru_cache

from app.japanese.morphology import Word

_ROWS = {
    row[2]: row
    for row in [
        "わいうえお",
        "かきくけこ",
        "がぎぐげご",
        "さしすせそ",
        "たちつてと",
        "なにぬねの",
        "ばびぶべぼ",
        "まみむめも",
        "らりるれろ",
    ]
}
_TE_ENDINGS = {"く": "いて", "ぐ": "いで", "す": "して", "ぬ": "んで", "ぶ": "んで", "む": "んで"}
_LIKE_IKU = ("行く", "逝く", "いく", "ゆく")
_LIKE_TOU = ("問う", "請う", "乞う")
_HONORIFICS = ("いらっしゃる", "おっしゃる", "仰る", "くださる", "下さる", "なさる", "ござる")
_LIKE_II = ("かっこいい", "カッコいい", "格好いい", "気持ちいい", "心地いい", "仲いい")
_ADJECTIVE_CLASSES = ("形容詞", "助動詞-タイ", "助動詞-ナイ", "助動詞-ラシイ")
_VOICED_ENDINGS = {"で": "て", "だ": "た", "じ": "ち", "ど": "と"}
_PLAIN_ENDINGS = {plain: voiced for voiced, plain in _VOICED_ENDINGS.items()}
_TE_LIKE = frozenset(
    [
        "て",
        "で",
        "た",
        "たり",
        "てる",
        "ちゃう",
        "ちゃ",
        "とく",
        "てく",
        "とる",
        "ちまう",
        "てらっしゃる",
    ]
)
_BY_UNIDIC_FORM = {
    "終止形": "dictionary",
    "連体形": "dictionary",
    "未然形": "negative_stem",
    "意志推量形": "volitional",
    "命令形": "imperative",
    "語幹": "stem",
}
_BEGUN_BY_UNIDIC_FORM = {form: (name,) for form, name in _BY_UNIDIC_FORM.items()} | {
    "未然形": ("passive", "causative", "negative", "negative_stem"),
    "連用形": ("te", "past", "adverbial", "stem"),
    "仮定形": ("conditional",),
}


def conjugate(base: str, conjugation: str, form: str) -> str | None:
    """`conjugate("書く", "五段-カ行", "te")` is 書いて. None if the word has no such form."""
    return paradigm(base, conjugation).get(form)


@lru_cache(maxsize=20_000)
def paradigm(base: str, conjugation: str) -> Mapping[str, str]:
    """Every form by name. Empty for classical verbs and for words that do not conjugate."""
    if conjugation in _ADJECTIVE_CLASSES and base.endswith("い"):
        return _adjective(base)
    if conjugation.startswith("五段") and base[-1:] in _ROWS:
        return _godan(base)
    if conjugation == "カ行変格" and base.endswith(("来る", "くる")):
        return _kuru(base)
    if conjugation == "サ行変格" and base.endswith("する"):
        return _suru(base)
    if conjugation == "サ行変格" and base.endswith(("じる", "ずる")):
        return _ichidan(current_form(base, conjugation)) | {"dictionary": base}
    if conjugation.startswith(("上一段", "下一段", "助動詞-レル")) and base.endswith("る"):
        return _ichidan(base)
    return {}


def current_form(base: str, conjugation: str) -> str:
    """The dictionary files 感じる under the older 感ずる."""
    is_old = conjugation == "サ行変格" and base.endswith("ずる")
    return base[:-2] + "じる" if is_old else base


def in_same_form(word: Word, following: Word | None, base: str, conjugation: str) -> str | None:
    """What `word` and the word after it become when `base` takes the place of `word`.

    The next word is included because it may change too: 書いて but 読んで.
    """
    forms = paradigm(base, conjugation)
    rest = following.surface if following else ""
    form = word.form.partition("-")[0]
    if not forms or ("adverbial" in forms) != (word.conjugation in _ADJECTIVE_CLASSES):
        return None
    if form == "仮定形":
        return forms["conditional"][:-1] + rest
    if form == "連用形" and "adverbial" in forms:
        return (forms["past"][:-1] if word.surface.endswith("っ") else forms["adverbial"]) + rest
    if form == "連用形":
        if following and following.lemma in _TE_LIKE and following.pos in ("助詞", "助動詞"):
            te = forms["te"]
            return te[:-1] + (voiced(rest) if te.endswith("で") else unvoiced(rest))
        return forms["polite"][:-2] + rest if rest.startswith("ま") else forms["stem"] + rest
    if form == "未然形" and following and following.lemma in ("れる", "られる"):
        return forms["passive"][:-2] + rest.removeprefix("ら")
    if form == "未然形" and following and following.lemma in ("せる", "させる"):
        return forms["causative"][:-2] + rest.removeprefix("さ")
    if form == "未然形" and following and following.lemma == "ず" and base.endswith("する"):
        return base[:-2] + "せ" + rest
    if form == "語幹" and rest == "そう" and forms["stem"] in ("よ", "良", "な", "無"):
        return forms["stem"] + "さそう"
    text = forms.get(_BY_UNIDIC_FORM.get(form, ""))
    return None if text is None else text + rest


def form_begun(word: Word, following: Word, text: str) -> str | None:
    """The longest form of the word that `text` starts with: `te`, for the 読ん of 読んでいる."""
    forms = paradigm(word.base, word.conjugation)
    for name in _BEGUN_BY_UNIDIC_FORM.get(word.form.partition("-")[0], ()):
        # 食べたい does not begin with a past.
        fits = name not in ("te", "past") or following.lemma in _TE_LIKE
        if fits and name in forms and text.startswith(forms[name]):
            return name
    return None


def voiced(ending: str) -> str:
    """て, た and their kin as they sound after 読ん: で, だ."""
    return _PLAIN_ENDINGS.get(ending[:1], ending[:1]) + ending[1:]


def unvoiced(ending: str) -> str:
    return _VOICED_ENDINGS.get(ending[:1], ending[:1]) + ending[1:]


def is_potential(word: Word) -> bool:
    """UniDic files 書ける under 書く, as one word of another class."""
    if not word.conjugation.startswith("下一段") or len(word.base) < 2 or len(word.lemma) < 2:
        return False
    row = _ROWS.get(word.lemma[-1])
    return row is not None and word.base[-2] == row[3] != word.lemma[-2]


def _verb(base: str, stem: str, negative_stem: str, te: str, **others: str) -> dict[str, str]:
    return {
        "dictionary": base,
        "stem": stem,
        "negative_stem": negative_stem,
        "negative": negative_stem + "ない",
        "polite": stem + "ます",
        "te": te,
        "past": te[:-1] + ("だ" if te.endswith("で") else "た"),
        **others,
    }


def _godan(base: str) -> dict[str, str]:
    root = base[:-1]
    a, i, _, e, o = (root + kana for kana in _ROWS[base[-1]])
    te = root + _TE_ENDINGS.get(base[-1], "って")
    if base.endswith(_LIKE_IKU):
        te = root + "って"
    elif base.endswith(_LIKE_TOU):
        te = base + "て"
    forms = _verb(
        base,
        i,
        a,
        te,
        conditional=e + "ば",
        volitional=o + "う",
        imperative=e,
        potential=e + "る",
        passive=a + "れる",
        causative=a + "せる",
    )
    if base in _HONORIFICS:
        forms |= {"polite": root + "います", "imperative": root + "い"}
    if base in ("ある", "有る", "在る"):
        forms["negative"] = "ない"
        del forms["negative_stem"], forms["potential"]
    return forms


def _ichidan(base: str) -> dict[str, str]:
    root = base[:-1]
    return _verb(
        base,
        root,
        root,
        root + "て",
        conditional=root + "れば",
        volitional=root + "よう",
        imperative=root if base in ("くれる", "呉れる") else root + "ろ",
        potential=root + "られる",
        passive=root + "られる",
        causative=root + "させる",
    )


def _kuru(base: str) -> dict[str, str]:
    ki, ko = (base[:-1],) * 2 if base.endswith("来る") else (base[:-2] + "き", base[:-2] + "こ")
    return _verb(
        base,
        ki,
        ko,
        ki + "て",
        conditional=base[:-1] + "れば",
        volitional=ko + "よう",
        imperative=ko + "い",
        potential=ko + "られる",
        passive=ko + "られる",
        causative=ko + "させる",
    )


def _suru(base: str) -> dict[str, str]:
    root = base[:-2]
    return _verb(
        base,
        root + "し",
        root + "し",
        root + "して",
        conditional=root + "すれば",
        volitional=root + "しよう",
        imperative=root + "しろ",
        potential=root + "できる",
        passive=root + "される",
        causative=root + "させる",
    )


def _adjective(base: str) -> dict[str, str]:
    root = base[:-2] + "よ" if base == "いい" or base.endswith(_LIKE_II) else base[:-1]
    return {
        "dictionary": base,
        "stem": root,
        "adverbial": root + "く",
        "negative": root + "くない",
        "polite": base + "です",
        "te": root + "くて",
        "past": root + "かった",
        "conditional": root + "ければ",
    }
