"""A few correct sentences, and the usage that they make."""

from functools import cache

from app.japanese.morphology import analyse
from app.japanese.usage import Usage
from app.japanese.vocabulary import Vocabulary
from app.training.indexing import index_words

SENTENCES = [
    "私は毎朝コーヒーを飲みます。",
    "昨日、図書館で古い本を読みました。",
    "弟は週末にプールで泳いでいます。",
    "この町は静かで、とても住みやすいです。",
    "先週のパーティーは楽しかったです。",
    "庭に白い猫が三匹います。",
    "九時に授業が始まります。",
    "友達が私にセーターをくれました。",
    "母はケーキを作るのが上手です。",
    "明日は雨だと思います。",
    "寝る前に薬を飲んでください。",
    "妹は日本語の勉強が好きじゃありません。",
    "兄は東京に住んでいます。",
    "宿題をしないで、映画を見に行きました。",
    "有名なレストランで晩ご飯を食べました。",
    "新聞を読んでから寝ます。",
    "医者を呼んでください。",
    "土曜日は手紙を書かない。",
    "旅行の写真をたくさん撮った。",
]


@cache
def usage() -> Usage:
    """Every word counts as common, as it would in a real body of text."""
    return Usage.build([analyse(sentence) for sentence in SENTENCES] * 50)


@cache
def vocabulary() -> Vocabulary:
    return index_words(usage())
