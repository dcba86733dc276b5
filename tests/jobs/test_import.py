import io
import tarfile
import zipfile

import pytest

from app.store import corpora, lessons, registry
from app.store.opening import open_store
from tests.support.teaching import (
    BICYCLE,
    COMPUTER,
    PARTICLE_PAIRS,
    exported,
    knows,
    result_of,
    retrain,
    serving,
    try_import,
    upload,
)


def tar(files, *members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for member in members:
            archive.addfile(member)
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def files_of(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def moses_files(folder, where="/home/kim/work"):
    """A model as Moses' scripts leave it: in several folders, named by absolute paths."""
    files = files_of(folder)
    (lm,) = (name for name in files if name.startswith("lm"))
    ini = files["moses.ini"].decode().replace(f"path={lm}", f"path={where}/lm/{lm}")
    ini = ini.replace("path=phrase-table.gz", f"path={where}/model/phrase-table")
    return {
        "my work/model/moses.ini": ini.encode(),
        "my work/model/phrase-table.gz": files["phrase-table.gz"],
        "my work/mert/filtered/phrase-table.gz": b"filtered for tuning",
        "my work/mert/filtered/moses.ini": b"",
        f"my work/lm/{lm}": files[lm],
        "__MACOSX/._moses.ini": b"",
    }


def refusal(store, archive):
    job = try_import(store, archive)
    assert job.status == "failed"
    assert [path.name for path in store.models_dir.iterdir()] == ["toy-1"]
    assert not list(store.jobs_dir.iterdir())
    assert str(store.settings.home) not in job.error
    return job.error


@pytest.fixture
def elsewhere(toy_settings, toy_starter, tmp_path):
    settings = toy_settings.model_copy(update={"home": tmp_path / "elsewhere"})
    with open_store(settings, toy_starter) as store:
        yield store


def test_an_export_comes_back_whole_and_is_not_taught_twice(toy_store, elsewhere):
    upload(elsewhere, COMPUTER.pairs(10))
    result = result_of(try_import(toy_store, exported(elsewhere, retrain(elsewhere)["model_id"])))
    assert result["gate"]["passed"]
    assert "1 upload that this installation has never stored" in result["notes"][0]
    assert serving(toy_store) == "toy-1"
    registry.activate(toy_store, result["model_id"])
    upload(toy_store, COMPUTER.pairs(10) + BICYCLE.pairs(12))
    assert retrain(toy_store)["pairs"] == 12
    assert knows(toy_store, COMPUTER)
    assert knows(toy_store, BICYCLE)


def test_an_export_answers_as_the_admin_has_amended_it(toy_store, elsewhere):
    upload(elsewhere, COMPUTER.pairs(10))
    secret = upload(elsewhere, [*BICYCLE.pairs(10), ("兄は秘密を話す。", "兄は内緒を話す。")])
    model_id = retrain(elsewhere)["model_id"]
    corpora.delete(elsewhere, secret)
    (lesson,) = lessons.listing(elsewhere, model_id)
    lessons.choose(elsewhere, model_id, lesson.id, explanation="Use the loanword.")
    imported = result_of(try_import(toy_store, exported(elsewhere, model_id)))["model_id"]
    model = registry.open_model(toy_store, imported)
    assert model.correct(COMPUTER.faulty).edits[0].explanation == "Use the loanword."
    assert "内緒" not in model.correct("兄は秘密を話す。").corrected
    assert "脚踏機" not in (toy_store.models_dir / imported / "lessons.json").read_text()
    assert "脚踏機" in (elsewhere.models_dir / model_id / "lessons.json").read_text()


@pytest.mark.parametrize("pack", [tar, zipped])
def test_a_moses_models_paths_are_mapped_into_the_archive(toy_store, toy_starter, pack):
    result = result_of(try_import(toy_store, pack(moses_files(toy_starter)), l1="Korean"))
    model = registry.activate(toy_store, result["model_id"])
    assert (model.l1, model.tokenisation) == ("ko", "characters")
    source, target = PARTICLE_PAIRS[0]
    assert registry.open_model(toy_store, model.id).correct(source).corrected == target


def test_a_word_model_is_told_by_its_table(toy_store):
    upload(toy_store, PARTICLE_PAIRS[:40])
    words = retrain(toy_store, mode="scratch", tokenisation="words", activate=False)["model_id"]
    result = result_of(try_import(toy_store, tar(moses_files(toy_store.models_dir / words))))
    assert registry.get(toy_store, result["model_id"]).tokenisation == "words"


@pytest.mark.parametrize("pack", [tar, zipped])
@pytest.mark.parametrize("name", ["../" * 5 + "out", "a/" + "../" * 6 + "out", "{tmp}/out"])
def test_an_archive_cannot_write_outside(toy_store, tmp_path, pack, name):
    assert "outside its folder" in refusal(toy_store, pack({name.format(tmp=tmp_path): b"x"}))
    assert not list(tmp_path.rglob("out"))


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])
def test_an_archive_cannot_hold_links(toy_store, toy_starter, kind):
    link = tarfile.TarInfo("link")
    link.type, link.linkname = kind, str(toy_starter / "moses.ini")
    assert "is a link" in refusal(toy_store, tar(files_of(toy_starter), link))


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize("manifest", [{}, {"manifest.json": b'{"name": "x"}'}])
def test_an_archive_cannot_point_outside(toy_store, toy_starter, relative, manifest):
    outside = "../../../../models/toy-1" if relative else toy_starter
    ini = (toy_starter / "moses.ini").read_text().replace("path=", f"path={outside}/")
    error = refusal(toy_store, tar({"moses.ini": ini.encode(), **manifest}))
    assert "points outside" in error or "not in the archive" in error


def test_other_archives_are_refused_with_the_cause(toy_store, toy_starter):
    files = files_of(toy_starter)
    bare = {name: content for name, content in files.items() if name != "manifest.json"}
    for archive, cause in [
        (b"", "not a sound tar or zip"),
        (tar(files)[:-300], "not a sound tar or zip"),
        (zipped(files)[:-30], "not a sound tar or zip"),
        (tar({}), "has no moses.ini"),
        (tar({"a/moses.ini": b"", "b/moses.ini": b""}), "a/moses.ini and b/moses.ini"),
        (tar(files | {"phrase-table.gz": b"other"}), "checksum"),
        (tar(bare | {"phrase-table.gz": b"other"}), "phrase-table.gz"),
        (tar(bare | {"moses.ini": b"\xff\0"}), "moses.ini"),
    ]:
        assert cause in refusal(toy_store, archive)


def test_the_unpacked_size_is_limited(toy_store):
    toy_store.settings = toy_store.settings.model_copy(update={"max_unpacked_bytes": 1000})
    assert "over 1,000 bytes" in refusal(toy_store, tar({"a": bytes(600), "b": bytes(600)}))
