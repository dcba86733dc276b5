"""Makes a model folder of an unpacked archive, whether Tensaku or Moses trained it."""

import os
import re
from itertools import islice, takewhile
from pathlib import Path

from app.errors import InputError, ModelError
from app.model.manifest import MANIFEST, Manifest, read_manifest, verify_files, write_manifest
from app.model.parts import MOSES_INI
from app.smt.moses_ini import read_ini, write_ini
from app.smt.phrase_table import read_phrase_table
from app.smt.tokenisers import Tokenisation
from app.text.script import has_japanese

_SAMPLED_PHRASES = 100_000


def assemble(unpacked: Path, out: Path, name: str, tokenisation: Tokenisation | None) -> None:
    files = sorted(path for path in unpacked.rglob("*") if path.is_file())
    ini = _find_ini(files, unpacked)
    if (ini.parent / MANIFEST).is_file():
        manifest = _take_whole(ini.parent, out)
        if tokenisation not in (None, manifest.tokenisation):
            raise InputError(f"the model's manifest says that it works on {manifest.tokenisation}")
        write_manifest(out, manifest.model_copy(update={"name": name}))
    else:
        table = _gather_moses_files(ini, files, out)
        write_manifest(out, Manifest(name=name, tokenisation=tokenisation or _tokenisation(table)))


def _find_ini(files: list[Path], unpacked: Path) -> Path:
    """Tuning leaves `run1.moses.ini` and filtered copies about, so the topmost one counts."""
    inis = [path for path in files if path.name == MOSES_INI]
    inis = inis or [path for path in files if path.suffix == ".ini"]
    if not inis:
        raise InputError(f"the archive has no {MOSES_INI}")
    depth = min(len(path.parts) for path in inis)
    topmost = [path for path in inis if len(path.parts) == depth]
    if len(topmost) > 1:
        names = " and ".join(str(path.relative_to(unpacked)) for path in topmost[:5])
        raise InputError(f"the archive has {names}: pack only the one to use")
    return topmost[0]


def _take_whole(folder: Path, out: Path) -> Manifest:
    folder.rename(out)
    manifest = read_manifest(out)
    verify_files(out, manifest)
    for path in read_ini(out / MOSES_INI).paths:
        if ".." in path.parts or not path.is_relative_to(out):
            raise ModelError(f"{MOSES_INI} points outside the model, to {path.name}")
    return manifest


def _gather_moses_files(ini: Path, files: list[Path], out: Path) -> Path:
    """Moves the files that the configuration uses into one folder; returns the phrase table."""
    config = read_ini(ini)
    sources = {path: _match(path, files) for path in config.paths}
    moved: dict[Path, Path] = {}
    out.mkdir()
    for source in dict.fromkeys(sources.values()):
        target = out / f"{len(moved) + 1}-{_plain(source.name)}"
        moved[source] = source.rename(target)
    config = config.with_paths(lambda path: moved[sources[path]])
    write_ini(config, out / MOSES_INI)
    return config.phrase_table


def _match(path: Path, files: list[Path]) -> Path:
    """The archive's file whose path ends most like `path`. The path itself is never opened."""
    wanted = Path(os.path.normpath(path))
    # Moses also takes `name.gz` for `name`.
    found = [file for file in files if file.name == wanted.name]
    found = found or [file for file in files if file.name == f"{wanted.name}.gz"]
    if not found:
        raise InputError(f"{MOSES_INI} names {wanted.name}, which is not in the archive")
    likeness = {file: _shared_ending(file.parent, wanted.parent) for file in found}
    closest = max(likeness.values())
    best = [file for file in found if likeness[file] == closest]
    if len(best) > 1:
        raise InputError(f"the archive has several files that could be {wanted.name}")
    return best[0]


def _shared_ending(one: Path, other: Path) -> int:
    alike = map(str.__eq__, reversed(one.parts), reversed(other.parts))
    return len(list(takewhile(bool, alike)))


def _plain(name: str) -> str:
    return re.sub("[^A-Za-z0-9.-]", "_", name)[-100:]


def _tokenisation(table: Path) -> Tokenisation:
    phrases = islice(read_phrase_table(table), _SAMPLED_PHRASES)
    has_words = any(len(t) > 1 and has_japanese(t) for pair in phrases for t in pair.source)
    return "words" if has_words else "characters"
