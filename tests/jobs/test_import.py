import io
import tarfile
import zipfile

import pytest

from app.model import archives
from app.store import registry
from tests.support.teaching import (
    BICYCLE,
    COMPUTER,
    PARTICLE_PAIRS,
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


def test_an_export_comes_back_whole_and_is_not_taught_twice(toy_store):
    upload(toy_store, COMPUTER.pairs(10))
    archive = io.BytesIO()
    archives.pack(toy_store.models_dir / retrain(toy_store)["model_id"], archive)
    registry.activate(toy_store, "toy-1")
    result = result_of(try_import(toy_store, archive.getvalue()))
    assert result["gate"]["passed"]
    assert serving(toy_store) == "toy-1"
    registry.activate(toy_store, result["model_id"])
    upload(toy_store, BICYCLE.pairs(12))
    assert retrain(toy_store)["pairs"] == 12
    assert knows(toy_store, COMPUTER)
    assert knows(toy_store, BICYCLE)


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
