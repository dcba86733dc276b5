"""Each row is a sentence with its edit as [wrong>right], a reason, and words that it must name."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.correction.diffing import changes_between
from app.correction.explaining import EDIT_TYPES, classify, explain, find_reason
from app.resources import GUARD_SET
from app.text.changes import Change
from app.text.folding import fold_text

EXPLAINED = """
叔母と市場[を>に]行った。 particle.destination 市場に行く
池のそば[に>で]絵を描いた。 particle.place_of_action 池のそばで描く
奈良[に>で]買った筆をなくした。 particle.place 奈良で
屋根の上[で>に]鳩がいる。 particle.existence 屋根の上にいる
あした公園[に>で]コンサートがある。 particle.event_place 公園で
九時[で>に]港へ行く。 particle.time 九時に
叔父と散歩[を>に]行く。 particle.purpose_noun 散歩に行く
古い橋[に>を]渡った。 particle.route 橋を渡る
港でフェリー[に>を]降りた。 particle.leaving フェリーを降りる
花瓶[が>を]割りました。 particle.object 花瓶 割る
花瓶[を>が]割れました。 particle.subject 花瓶 割れる
弟は梅干し[を>が]嫌いです。 particle.liking 梅干しが嫌い
コーチ[を>に]褒められた。 particle.agent コーチに
祖母[が>に]帯を結んでもらった。 particle.favour 祖母に
「ただいま」[>と]弟が言いました。 particle.quotation
姉の趣味は山に登[りま>ることで]す。 modifier.koto_topic
夏は泳いだり、山に登[り>ったりし]ます。 verb_form.tari
だれ[は>が]鍵を持っていますか。 particle.question_subject だれが
叔父[は>が]釣った魚を焼いた。 particle.clause_subject 叔父が
この色が気[を>に]入った。 particle.set_phrase 気に入る
来月[に>]引っ越します。 particle.bare_time 来月
切符を三枚[を>]買った。 particle.bare_quantity 三枚
れいぞうこ[で>に]すいかをいれます。 particle.placing れいぞうこにいれる
小銭が十円[だけ>しか]ない。 particle.shika しか
丸い[の>]皿を出した。 modifier.i_adjective 丸い皿
叔父が釣った[の>]魚を焼いた。 modifier.clause 釣った魚
立派[の>な]門がある。 modifier.na_adjective 立派な門
竹[な>の]かごを編む。 modifier.noun 竹のかご
山を歩く[>の]が好きだ。 modifier.nominaliser 歩くのが
そ[れ>の]傘は兄のです。 modifier.demonstrative その それ
靴を脱[いて>いで]ください。 verb_form.te 脱ぐ 脱いで
いしゃをよ[びて>んで]ください。 verb_form.te よぶ よんで
荷物を運[びた>んだ]。 verb_form.past 運ぶ 運んだ
芝生に入[り>ら]ないでください。 verb_form.negative 入る 入らない
歌を歌[う>い]ながら掃除する。 verb_form.stem_before ながら 歌う
鯨を見[る>た]ことがある。 verb_form.past_before ことがある 見た
来年は畑を作[りよ>ろ]う。 verb_form.volitional 作る 作ろう
暗くて字が読[み>め]ません。 verb_form.potential 読める
小銭が十円しかありま[す>せん]。 verb_form.negative_after しか
海は冷た[いでした>かったです]。 adjective_form.past 冷たい 冷たかったです
この坂はきつ[いじゃ>く]ない。 adjective_form.negative きつい きつくない
眺めが[い>よ]かった。 adjective_form.ii よかった
この道は安全[く>じゃ]ない。 adjective_form.na_negative 安全じゃない
水がきれ[く>いに]なった。 adjective_form.na_adverb きれいに
この塔は古い[だ>]と思う。 copula.after_adjective 古い
店長は若い[だ>]そうです。 copula.after_adjective 若い
あしたは祭り[だ>な]ので、道が込む。 copula.na_before 祭りなので
先週、稲を刈りま[す>した]。 tense.past_after 先週 刈りました
叔母は金沢に住[み>んでい]ます。 tense.state 住んでいます
窓が割れて[あり>い]ます。 tense.te_iru ている
霧が出[ます>る]かもしれない。 politeness.plain_before かもしれない 出ます
ろうそくが消[し>え]ました。 transitivity.intransitive 消える 消す
ふたをし[まっ>め]てください。 transitivity.transitive しめる しまる
池に亀が[あり>い]ます。 word_choice.contrast いる ある
長靴を[着>履い]て出かけた。 word_choice.contrast 履く 着る
弟と野球を[遊び>し]ます。 word_choice.collocation 野球 する 遊ぶ
叔母が私に帯を貸して[あげ>くれ]た。 word_choice.favour_received てくれる
皿を四[本>枚]並べた。 word_choice.counter 枚
ふね[お>を]みました。 spelling.particle を
ケ[>ー]ブルが切れた。 spelling.long_vowel ケーブル
ざ[>っ]しをかいました。 spelling.small_tsu ざっし
この川は浅[さ>]い。 spelling.okurigana 浅い
[农>農]業を学んでいる。 spelling.chinese_form 農業
[講園>公園]を歩いた。 spelling.homophone 公園
雨がやんだので[。>、]出かけた。 punctuation.better 、
"""

# Each looks like a case of the reason beside it, which would be false.
TEMPTING = """
九時[で>に]行きます。 destination
バスは五分おき[>に]来ます。 destination
古い橋[に>を]渡った。 object
きょうは塾[に>を]休んだ。 object
叔父[に>を]、駅で待っている妹と迎えた。 object
窓が割れて[あり>い]ます。 contrast
人口は減って[来る>行く]だろう。 contrast
ここで泳いではい[き>け]ません。 potential
弟と野球を[遊び>し]ます。 polite
いしゃをよん[て>で]ください。 te
小さ[い>]な箱がある。 short_vowel
先週の試験は難しいと思いま[す>した]。 past_after
先週買った靴をはきま[す>した]。 past_after
あかちゃん[を>が]ないています。 described
魚[を>が]好きじゃありません。 te_aru
あたま[を>が]いたいから、ねます。 subject
りょうのせいかつ[を>に]なれました。 becoming
体重が目標[に>を]超えた。 route
けがをして、風呂に入[り>れ]ません。 transitive
固くて、かぼちゃが切[り>れ]ません。 intransitive
りょこうにはおかねが[あ>い]ります。 contrast
なつはごじにおき[る>]ます。 polite
この鉛筆は書きやすい[な>]です。 word
この店は町[に>で]人気がある。 event_place
"""


def edit_in(marked):
    before, wrong, right, after = re.split(r"[\[>\]]", marked)
    return before + wrong + after, Change(len(before), len(before + wrong), right)


@pytest.mark.parametrize("row", EXPLAINED.strip().splitlines())
def test_the_reason_is_found_and_names_its_words(row):
    marked, key, *words = row.split()
    sentence, change = edit_in(marked)
    assert f"{classify(sentence, change)}.{find_reason(sentence, change).name}" == key
    for locale in ("en", "ja"):
        assert [word for word in words if word not in explain(sentence, change, locale)] == []


@pytest.mark.parametrize("row", TEMPTING.strip().splitlines())
def test_a_false_reason_is_not_given(row):
    marked, name = row.split()
    assert find_reason(*edit_in(marked)).name != name


def test_an_unsure_reason_says_only_what_to_write():
    sentence, change = edit_in("象[は>が]鼻を上げた。")
    assert explain(sentence, change, "en") == "Here 「象が」 fits better than 「象は」."
    assert explain(sentence, change, "ja") == "ここは「象は」より「象が」のほうが合います。"


def test_the_extent_of_a_change_does_not_matter():
    tight, wide = edit_in("靴を脱い[て>で]ください。"), edit_in("靴[を脱いてく>を脱いでく]ださい。")
    assert explain(*tight, "en") == explain(*wide, "en") == "The て-form of 脱ぐ is 脱いで."


def check_is_explained(sentence, change):
    assert classify(sentence, change) in EDIT_TYPES
    assert explain(sentence, change, "en").endswith(".")
    assert explain(sentence, change, "ja").endswith("。")


def test_every_edit_of_the_guard_set_is_explained_in_both_directions():
    for line in GUARD_SET.read_text(encoding="utf-8").splitlines():
        source, *corrections = map(fold_text, line.split("\t"))
        for target in corrections:
            for before, after in ((source, target), (target, source)):
                for change in changes_between(before, after):
                    check_is_explained(before, change)


PIECES = """
は が を に で と の な だ です ます ません た て ない い く っ ん ー る れ られ せ し する くる
き ある いる 行 行く 食べ よん 高 よ 静か きれい 学校 上 前 三 本 お 先生 昨日 気 、 。 「 {old} 😀
"""
texts = st.lists(st.sampled_from(PIECES.split()) | st.sampled_from(" \n\0\ud800"), max_size=4).map(
    "".join
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(texts, texts | st.text(max_size=3), texts | st.text(max_size=3), texts)
def test_any_change_is_explained(before, old, new, after):
    check_is_explained(before + old + after, Change(len(before), len(before + old), new))
