import pytest

from app.text.languages import normalise_language


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", ["en", "EN", "eng", "English", " english ", "en-US", "en_GB", "英語", "ｅｎ"]),
        ("zh", ["Mandarin", "Chinese", "zh-CN", "cmn", "Traditional Chinese", "中国語", "中文"]),
        ("yue", ["Cantonese", "広東語"]),
        ("ko", ["Korean", "韓国語", "한국어"]),
        ("fil", ["Tagalog", "Filipino", "tl"]),
        ("pt", ["Portuguese(Brazil)", "pt-BR"]),
        (None, ["", "Other language", "und", "x-private", "12", "\0", "\ud800", "en" * 99]),
    ],
)
def test_names_of_one_language(code, names):
    assert {name: normalise_language(name) for name in names} == dict.fromkeys(names, code)
