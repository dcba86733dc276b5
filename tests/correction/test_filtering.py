from typing import get_args

import pytest

from app.correction.candidates import Candidate
from app.correction.filtering import faithful
from app.grammar.catalogue import KINDS
from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.text.changes import difference


def passes(sentence, result, kind=None, request=()):
    may_change = KINDS[kind].may_change if kind else frozenset()
    candidate = Candidate(difference(sentence, result), "search", may_change=may_change)
    return bool(faithful(Analysis(sentence), [candidate], request))


@pytest.mark.parametrize(
    ("sentence", "result", "trait"),
    [
        ("海で泳ぎたいでした。", "海で泳ぎたいです。", "tense"),
        ("雑誌を読みます。", "雑誌を読みました。", "tense"),
        ("雑誌を読むです。", "雑誌を読む。", "politeness"),
        ("雑誌を読む。", "雑誌を読みます。", "politeness"),
        ("今日は雨だ。", "今日は雨です。", "politeness"),
        ("雑誌を読みます。", "雑誌を読んでいます。", "aspect"),
        ("友だちを待つ。", "友だちを待っている。", "aspect"),
        ("肉は食べません。", "肉は食べます。", "polarity"),
        ("肉は食べます。", "肉は食べません。", "polarity"),
        ("弟は眠さそうです。", "弟は眠くなさそうです。", "polarity"),
        ("大きな魚を食べます。", "大きな魚を食べません。", "polarity"),
        ("朝ご飯を食べないで出た。", "朝ご飯を食べて出た。", "polarity"),
        ("去年の写真を見せます。", "去年の写真を見せました。", "tense"),
        ("先月買った靴を履きます。", "先月買った靴を履きました。", "tense"),
        ("来週の切符を買いました。", "来週の切符を買います。", "tense"),
        ("先生に褒められました。", "先生に褒めました。", "voice"),
        ("姉は部屋を掃除しました。", "姉は部屋を掃除されました。", "voice"),
        ("先生に教えます。", "先生が教えます。", "roles"),
        ("母が呼びました。", "母を呼びました。", "roles"),
        ("先生が弟に辞書をくれた。", "先生が弟に辞書をあげた。", "roles"),
        ("先週京都で遊びたです。", "先週京都で遊びたいです。", "tense"),
        ("おととい、家で寝るです。", "おととい、家で寝ることです。", "tense"),
        ("朝早く起きれました。", "朝早く起きました。", "voice"),
        ("授業は三時で終わります。", "授業は三時に終わります。", "roles"),
        ("京都の夏は暑いそうです。", "京都の夏は暑そうです。", "evidence"),
        ("駅前のビルが好きです。", "駅前のビールが好きです。", "script"),
        ("わたしは医者です。", "私は医者です。", "script"),
        ("窓をあけて下さい。", "窓をあけてください。", "script"),
        ("朝走ります。", "朝、走ります。", "commas"),
        ("雨がやんだので。", "雨がやんだので、", "stops"),
    ],
)
def test_a_trait_is_kept_unless_the_request_lets_just_that_one_change(sentence, result, trait):
    assert not passes(sentence, result)
    assert not passes(sentence, result, request=set(get_args(Trait)) - {trait})
    assert passes(sentence, result, request=[trait])


@pytest.mark.parametrize(
    ("sentence", "result", "kind"),
    [
        ("朝走ります。", "朝、走ります。", "punctuation"),
        ("雨がやんだので。", "雨がやんだので、", "punctuation"),
        ("今日は雨だ。", "今日は雨です。", "politeness"),
    ],
)
def test_a_kind_may_change_what_it_is_about(sentence, result, kind):
    assert [name for name in KINDS if passes(sentence, result, name)] == [kind]


@pytest.mark.parametrize("result", ["本を読む。", "本をread。", "「本」を読む。"])
def test_nothing_but_a_change_to_japanese_ever_passes(result):
    assert not passes("本を読む。", result, request=get_args(Trait))


@pytest.mark.parametrize(
    ("sentence", "result"),
    [
        ("海で泳ぎたいでした。", "海で泳ぎたかったです。"),
        ("去年、雑誌を読みます。", "去年、雑誌を読みました。"),
        ("雑誌を読むです。", "雑誌を読みます。"),
        ("肉はぜんぜん食べます。", "肉はぜんぜん食べません。"),
        ("朝からずっと雑誌を読みます。", "朝からずっと雑誌を読んでいます。"),
        ("兄は大阪に住みます。", "兄は大阪に住んでいます。"),
        ("去年の夏、海で泳ぎます。", "去年の夏、海で泳ぎました。"),
        ("去年、姉が書いた本を読みます。", "去年、姉が書いた本を読みました。"),
        ("雨が降ったので、家にいます。", "雨が降ったので、家にいました。"),
        ("早く帰らなけばなりません。", "早く帰らなければなりません。"),
        ("百円しかあります。", "百円しかありません。"),
        ("私は先生に褒めました。", "私は先生に褒められました。"),
        ("この橋は昔、石で作りました。", "この橋は昔、石で作られました。"),
        ("納豆が食べれます。", "納豆が食べられます。"),
        ("友達に手紙をくれました。", "友達が手紙をくれました。"),
        ("私は駅で先生が会いました。", "私は駅で先生に会いました。"),
        ("私は弟に辞書をくれた。", "私は弟に辞書をあげた。"),
        ("雑誌を呼んでいます。", "雑誌を読んでいます。"),
        ("先週京都で遊びたです。", "先週京都で遊びました。"),
        ("先週から頭が痛いだです。", "先週から頭が痛いです。"),
        ("朝早く起きれるました。", "朝早く起きられました。"),
        ("授業は三時で始まります。", "授業は三時に始まります。"),
        ("このパンはおいしいそうです。", "このパンはおいしそうです。"),
        ("京都の夏は暑いだそうです。", "京都の夏は暑いそうです。"),
        ("甘いケキが好きです。", "甘いケーキが好きです。"),
    ],
)
def test_real_fixes_pass(sentence, result):
    assert passes(sentence, result)
