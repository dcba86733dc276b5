"""One pair teaches a confusion in all its forms."""

import random

import pytest

from app.japanese.analysis import Analysis
from app.japanese.confusions import ConfusionIndex
from app.training.teaching.confusions import slips

# The dictionary form, the stems of ない and ます, the て form, and the stems of ば and う.
STEMS = [
    "読む 読ま 読み 読んで 読め 読も",
    "引く 引か 引き 引いて 引け 引こ",
    "買う 買わ 買い 買って 買え 買お",
    "探す 探さ 探し 探して 探せ 探そ",
    "運ぶ 運ば 運び 運んで 運べ 運ぼ",
    "捨てる 捨て 捨て 捨てて 捨てれ 捨てよ",
    "注文する 注文し 注文し 注文して 注文すれ 注文しよ",
]


def forms_of(stems):
    plain, negative, polite, te, conditional, volitional = stems.split()
    past = te[:-1] + {"て": "た", "で": "だ"}[te[-1]]
    common = [plain, f"{negative}ない", past, f"{te}います", f"{polite}ます"]
    return [*common, f"{polite}たい", f"{conditional}ば", f"{volitional}う", f"{past}ら", f"{te}る"]


def rewritten(source, target, sentence):
    index = ConfusionIndex(each for slip in slips(source, target) for each in slip.confusions)
    return {site.change.apply(sentence) for site in index.find(Analysis(sentence))}


def test_a_verb_taught_in_one_form_is_written_rightly_in_any_other_or_not_at_all():
    draw, found = random.Random(0), []
    for _ in range(400):
        wrong, right = map(forms_of, draw.sample(STEMS, 2))
        taught, asked = draw.randrange(5), draw.randrange(len(wrong))
        pair = (f"辞書を{forms[taught]}。" for forms in (wrong, right))
        results = rewritten(*pair, f"地図を{wrong[asked]}。")
        assert results <= {f"地図を{right[asked]}。"}
        found.append(bool(results))
    assert sum(found) > 0.9 * len(found)


@pytest.mark.parametrize(
    ("source", "target", "sentence", "expected"),
    [
        ("靴下を着ました。", "靴下をはきました。", "靴下を着ています。", {"靴下をはいています。"}),
        ("靴下を着ました。", "靴下をはきました。", "駅に着きました。", set()),
        ("辞書を読む。", "辞書を引く。", "辞書を読ませる。", {"辞書を引かせる。"}),
        ("本を買う。", "本を注文する。", "本を買わずに帰る。", {"本を注文せずに帰る。"}),
        ("水が寒いです。", "水が冷たいです。", "手が寒くなかった。", {"手が冷たくなかった。"}),
        (
            "まだ食べませんでした。",
            "まだ食べていません。",
            "まだ読みませんでした。",
            {"まだ読んでいません。"},
        ),
        ("まだ食べませんでした。", "まだ食べていません。", "まだありませんでした。", set()),
        ("ユーザが多い。", "ユーザーが多い。", "ユーザーが多い。", set()),
    ],
)
def test_where_a_confusion_is_found(source, target, sentence, expected):
    assert rewritten(source, target, sentence) == expected
