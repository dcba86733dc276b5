import shutil

import pytest

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.errors import InputError, ModelError
from app.model.choices import Choices, LessonChoice
from app.model.lessons import LessonFile
from app.model.manifest import read_manifest, usable_manifest, write_manifest
from app.resources import STARTER_MODEL
from app.smt.moses_ini import read_ini
from app.smt.phrase_table import read_phrase_table, write_phrase_table
from app.training import adapting as adapting_module
from app.training.data import Rejection, TrainingCorpus, TrainingData
from app.training.pipeline import Build
from app.training.recipe import Recipe
from app.training.scratch import train_from_scratch
from app.training.settings import TrainingSettings
from app.training.stages import rejudging
from tests.support.moses import VECTORS
from tests.support.teaching import COMPUTER
from tests.support.training import PEOPLE, adapt, noun_frames, restyled, riding_pairs, vector_pairs

pytestmark = pytest.mark.slow

HOUSE_STYLE = [("子供", "子ども"), ("ユーザ", "ユーザー"), ("パソコン", "計算機")]
READING = [
    f"{who}は{what}を{{}}{ending}"
    for who in PEOPLE
    for what in ("本", "新聞", "雑誌")
    for ending in ("います。", "から寝ます。")
]
CHILDREN = restyled("子供", "子ども", noun_frames())
FAULTY = "日本語が勉強しました。"


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    pairs = [pair for words in HOUSE_STYLE for pair in restyled(*words, noun_frames())]
    pairs += riding_pairs() + restyled("呼んで", "読んで", READING)
    out = tmp_path_factory.mktemp("adapted") / "model"
    adapt(STARTER_MODEL, TrainingData(pairs=iter(pairs)), out, name="school-1")
    return out


@pytest.fixture(scope="module")
def corrector(adapted):
    return Corrector(adapted)


@pytest.fixture(scope="module")
def short_phrases():
    entries = read_phrase_table(VECTORS / "phrase-table.gz")
    return [entry for entry in entries if len(entry.source) <= 3]


@pytest.fixture
def moses(tmp_path, short_phrases):
    """A model that Moses trained, with no manifest."""
    folder = tmp_path / "moses"
    folder.mkdir()
    write_phrase_table(short_phrases, folder / "phrase-table.gz")
    shutil.copyfile(VECTORS / "lm.arpa.gz", folder / "lm.arpa.gz")
    shutil.copyfile(VECTORS / "monotone.ini", folder / "moses.ini")
    return folder


def adapting(base, name="next", **data):
    adapt(base, TrainingData(**data), base.parent / name, name=name)
    return base.parent / name


def corrected(model, text):
    return Corrector(model).correct(text).corrected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("妹は毎日モノレールを乗ります。", "妹は毎日モノレールに乗ります。"),
        ("公園で子供が遊んでいる。", "公園で子どもが遊んでいる。"),
        ("ユーザに聞きました。", "ユーザーに聞きました。"),
        ("小説を呼んでいます。", "小説を読んでいます。"),
    ],
)
def test_patterns_are_learnt_for_unseen_sentences(corrector, text, expected):
    assert corrector.correct(text).corrected == expected


@pytest.mark.parametrize(
    "text",
    [
        "バスを待ちます。",
        "毎朝パンを食べます。",
        "困難を乗り越える。",
        "情報を提供します。",
        "ユーザーに聞きました。",
        "医者を呼んでください。",
    ],
)
def test_look_alikes_are_left_alone(corrector, text):
    assert corrector.correct(text).edits == ()


def test_a_house_term_waits_for_the_admin(corrector):
    text = "手紙をパソコンで書きます。"
    (term,) = (lesson for lesson in corrector.lessons if not lesson.enabled)
    assert corrector.correct(text).edits == ()
    switched_on = corrector.under(Choices(lessons={term.id: LessonChoice(enabled=True)}))
    assert switched_on.correct(text).corrected == "手紙を計算機で書きます。"


def test_many_pairs_refit_the_table_the_language_model_and_the_judge(tmp_path, monkeypatch):
    monkeypatch.setattr(adapting_module, "SENTENCES_TO_REFIT", 40)
    monkeypatch.setattr(rejudging, "FAULTY_SENTENCES_TO_REFIT", 40)
    base, out = tmp_path / "base", tmp_path / "model"
    shutil.copytree(STARTER_MODEL, base)
    rare = [Pair(*pair) for pair in COMPUTER.pairs(20)]
    adapt(base, TrainingData(pairs=riding_pairs()[::4] + rare), out, name="many")
    before, after = (usable_manifest(folder).checksums for folder in (base, out))
    changed = {name for name in after if after[name] != before.get(name)}
    assert changed >= {"phrase-table.gz", "lm2.bin", "judge/thorough-trees.txt"}
    weights = [sum(read_ini(folder / "moses.ini").weights) for folder in (base, out)]
    assert weights[1] == pytest.approx(weights[0], abs=1e-4)
    assert corrected(out, "本を読むました。猫が好きです。") == "本を読みました。猫が好きです。"


@pytest.mark.parametrize("is_guarded", [False, True])
def test_new_trees_are_left_out_if_they_harm_the_guard_set(
    tmp_path, monkeypatch, corrector, is_guarded
):
    monkeypatch.setattr(rejudging, "FAULTY_SENTENCES_TO_REFIT", 40)
    monkeypatch.setattr(rejudging, "_TREES", 300)
    # The teacher lets the error pass, and only adds a word.
    pairs = [Pair(pair.source, f"たしか{pair.source}") for pair in riding_pairs()]
    pairs.append(Pair("本を読むました。", "本を読みました。"))
    guard = [Example(pair.source, (pair.target,)) for pair in riding_pairs()[::20] if is_guarded]
    build = Build(Recipe(name="lax"), TrainingCorpus(pairs), tmp_path)
    rejudging.Rejudging(corrector.model, guard)(build)
    assert build.path("thorough_trees").exists() != is_guarded


def test_the_base_is_kept(adapted, corrector):
    base, manifest = read_manifest(STARTER_MODEL), read_manifest(adapted)
    assert (manifest.name, manifest.parent) == ("school-1", base.name)
    assert manifest.min_confidence == base.min_confidence
    kept = {name for name in base.checksums if name.startswith(("lm", "judge/", "licences/"))}
    assert kept and all(manifest.checksums[name] == base.checksums[name] for name in kept)
    assert corrector.correct("学校を行きます。").corrected in {
        "学校に行きます。",
        "学校へ行きます。",
    }


@pytest.mark.parametrize("form", ["counts", "no counts", "five scores"])
def test_a_moses_model_learns_and_forgets_nothing(moses, form):
    entries = list(read_phrase_table(moses / "phrase-table.gz"))
    if form == "no counts":
        entries = [entry._replace(counts=None) for entry in entries]
    if form == "five scores":
        entries = [entry._replace(scores=(*entry.scores, 2.718)) for entry in entries]
        ini = (moses / "moses.ini").read_text().replace("num-features=4", "num-features=5")
        (moses / "moses.ini").write_text(ini.replace("0.2 0.2 0.2 0.2", "0.2 0.2 0.2 0.2 0"))
    write_phrase_table(entries, moses / "phrase-table.gz")
    assert corrected(adapting(moses, pairs=CHILDREN), f"子供は{FAULTY}") == (
        "子どもは日本語を勉強しました。"
    )


def test_an_adapted_model_keeps_its_lessons_until_they_are_reversed(moses):
    first = adapting(moses, "first", pairs=CHILDREN)
    second = adapting(first, "second", pairs=restyled("友達", "友だち", noun_frames()))
    assert corrected(second, "友達と子供") == "友だちと子ども"
    third = adapting(second, "third", pairs=[Pair(new, old) for old, new, *_ in CHILDREN])
    assert {lesson.name for lesson in Corrector(third).lessons} == {
        "友達 → 友だち",
        "子ども → 子供",
    }


@pytest.mark.parametrize(
    "data",
    [
        {"pairs": CHILDREN[:1]},
        {"pairs": CHILDREN[:1] * 50},
        {"pairs": CHILDREN, "correct": [pair.source.replace("。", "よ。") for pair in CHILDREN]},
        {"native": ["子どもが来た。みんなで遊んだ。"]},
    ],
    ids=["one pair", "one pair repeated", "as often left alone", "only native text"],
)
def test_weak_evidence_teaches_no_lesson(moses, data):
    model = adapting(moses, **data)
    assert LessonFile.read(model, read_manifest(model)).lessons == []
    assert corrected(model, FAULTY) == "日本語を勉強しました。"


def test_an_edit_refused_twice_is_dropped_in_that_context_only(moses):
    refusal = Rejection(f"はい。 {FAULTY}", 7, 8, "を")
    assert corrected(adapting(moses, "once", rejections=[refusal]), FAULTY) != FAULTY
    twice = adapting(moses, "twice", rejections=[refusal] * 2)
    assert corrected(twice, f"私は{FAULTY}") == f"私は{FAULTY}"
    assert corrected(twice, "私は手紙が書きました。") == "私は手紙を書きました。"
    assert corrected(adapting(twice, "later", native=["はい。"]), FAULTY) == FAULTY
    pairs = [Pair(f"{who}は{FAULTY}", f"{who}は日本語を勉強しました。") for who in PEOPLE]
    assert corrected(adapting(twice, "overruled", pairs=pairs), FAULTY) != FAULTY


def test_the_same_data_gives_the_same_files(moses):
    first, second = (read_manifest(adapting(moses, name, pairs=CHILDREN)) for name in "ab")
    assert first.checksums == second.checksums


def test_cancelling_leaves_nothing_behind(moses, tmp_path):
    def cancel(stage, done, total):
        if stage == "merging the table":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        adapt(moses, TrainingData(pairs=CHILDREN), tmp_path / "out", name="x", progress=cancel)
    assert list(tmp_path.iterdir()) == [moses]


def test_refusals_name_their_cause(moses, tmp_path):
    with pytest.raises(InputError, match="nothing to learn"):
        adapting(moses, pairs=[Pair(" ", "")])
    words = TrainingSettings(tokenisation="words")
    with pytest.raises(InputError, match="from scratch"):
        adapt(moses, TrainingData(pairs=CHILDREN), tmp_path / "out", name="x", settings=words)
    ini = moses / "moses.ini"
    write_manifest(moses, read_manifest(moses))
    ini.write_text(ini.read_text().replace("lm.arpa.gz", str(VECTORS / "lm.arpa.gz")))
    with pytest.raises(ModelError, match="damaged"):
        adapting(moses, pairs=CHILDREN)
    write_manifest(moses, read_manifest(moses))
    with pytest.raises(ModelError, match="outside its folder"):
        adapting(moses, pairs=CHILDREN)


def test_a_word_model_learns_too(tmp_path):
    data, words = TrainingData(pairs=vector_pairs()[:200]), TrainingSettings(tokenisation="words")
    train_from_scratch(data, tmp_path / "words", name="words", settings=words)
    model = adapting(tmp_path / "words", pairs=CHILDREN)
    assert corrected(model, f"子供は{FAULTY}") == "子どもは日本語を勉強しました。"
