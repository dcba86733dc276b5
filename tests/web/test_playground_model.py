"""The playground's model and words by themselves. They need no particular browser."""

from pathlib import Path
from typing import get_args

from app.grammar.reason import Locale

SENTENCES = {
    "はい。駅を行く。いいえ。": "駅を行く。",
    "「もう帰る。」と駅を行った！？次": "「もう帰る。」と駅を行った！？",
    "田中太郎\n　駅を行く\n電話は0120": "駅を行く",
    "はい。昨日、\n駅を\n行く。": "昨日、\n駅を\n行く。",
    "こんにちは\n\n駅を行く": "駅を行く",
    "田中です　駅を 行きました😀秘密です": "駅を 行きました😀",
    "はい.3.5時間で駅を行く.次": "3.5時間で駅を行く.",
    "https://example.com/?q の駅を行く。": "https://example.com/?q の駅を行く。",
}


def test_notes_stay_on_their_words_and_undo_is_exact_whatever_is_done(playground):
    outcome = playground.evaluate(Path(__file__).with_name("random_work.js").read_text("utf-8"))
    assert outcome["faults"] == []
    assert outcome["seen"].keys() == {"open", "accepted", "dismissed", "corrected"}
    assert min(outcome["seen"].values()) > 500


def test_feedback_holds_one_sentence(playground):
    found = playground.evaluate(
        """async (texts) => {
            const { surroundings } = await import("./static/playground/model/sentences.js");
            return texts.map((text) => {
                const start = text.indexOf("を");
                const { before, after } = surroundings(text, {start, end: start + 1});
                return `${before}を${after}`;
            });
        }""",
        list(SENTENCES),
    )
    assert found == list(SENTENCES.values())


def test_every_language_of_the_service_has_every_word(playground):
    shapes = """async (locale) => {
        const shapes = (words) => Object.entries(words).flatMap(([key, value]) =>
            typeof value === "object"
                ? shapes(value).map((path) => `${key}.${path}`)
                : typeof value === "function" ? `${key}(${value.length})` : key);
        return shapes((await import(`./static/playground/words/${locale}.js`)).default);
    }"""
    english = set(playground.evaluate(shapes, "en"))
    for locale in get_args(Locale):
        assert set(playground.evaluate(shapes, locale)) == english
    offered = playground.locator("#locale option").evaluate_all("all => all.map(e => e.value)")
    assert set(offered) == set(get_args(Locale))
    used = playground.locator("[data-text], [data-label]").evaluate_all(
        "all => all.map(e => e.dataset.text ?? e.dataset.label)"
    )
    assert english >= set(used)
