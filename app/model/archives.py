"""Models as archives. Unpacking writes only plain files, and only inside its folder."""

import shutil
import stat
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from app.errors import InputError, LimitError, TensakuError
from app.model.manifest import read_manifest, verify_files

MAX_MEMBERS = 10_000

_ZIP_MAGIC = b"PK"
_MAX_DEPTH = 50


class _Member(NamedTuple):
    name: str
    size: int
    is_folder: bool
    is_plain_file: bool
    open: Callable[[], IO[bytes] | None]


def pack(folder: Path, out: IO[bytes]) -> None:
    verify_files(folder, read_manifest(folder))
    # The big files are packed or quantised already.
    with tarfile.open(fileobj=out, mode="w:gz", compresslevel=1, dereference=True) as archive:
        archive.add(folder, arcname=folder.name, filter=_anonymous)


def unpack(archive: Path, folder: Path, max_bytes: int) -> None:
    size = 0
    try:
        for count, member in enumerate(_members(archive), start=1):
            size += member.size
            if size > max_bytes:
                raise LimitError(
                    f"the archive unpacks to over {max_bytes:,} bytes (TENSAKU_MAX_UNPACKED_BYTES)"
                )
            if count > MAX_MEMBERS:
                raise LimitError(f"the archive has over {MAX_MEMBERS:,} members")
            _extract(member, folder)
    except TensakuError:
        raise
    except Exception as error:  # Each compression has its own, and new Pythons add compressions.
        cause = str(error).partition("\n")[0].rstrip(":")
        raise InputError(f"the file is not a sound tar or zip archive: {cause}") from error


def _extract(member: _Member, folder: Path) -> None:
    name = PurePosixPath(member.name.replace("\\", "/"))
    if name.is_absolute() or ".." in name.parts:
        raise InputError(f"the archive's {member.name!r} lies outside its folder")
    if len(name.parts) > _MAX_DEPTH:
        raise LimitError(f"the archive nests folders over {_MAX_DEPTH} deep")
    # macOS adds a twin of each file, for its attributes.
    if member.is_folder or name.name.startswith("._"):
        return
    if not member.is_plain_file or (source := member.open()) is None:
        raise InputError(
            f"the archive's {member.name!r} is a link or a device: pack the file itself (tar -h)"
        )
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    with source, (folder / name).open("wb") as target:
        shutil.copyfileobj(source, target)


def _members(archive: Path) -> Iterator[_Member]:
    with archive.open("rb") as file:
        is_zip = file.read(len(_ZIP_MAGIC)) == _ZIP_MAGIC and zipfile.is_zipfile(file)
    if is_zip:
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                is_plain = stat.S_IFMT(info.external_attr >> 16) in (0, stat.S_IFREG)
                opener = partial(zipped.open, info)
                yield _Member(info.filename, info.file_size, info.is_dir(), is_plain, opener)
    else:
        with tarfile.open(archive) as tar:
            for entry in tar:
                extractor = partial(tar.extractfile, entry)
                yield _Member(entry.name, entry.size, entry.isdir(), entry.isfile(), extractor)


def _anonymous(info: tarfile.TarInfo) -> tarfile.TarInfo:
    info.uid = info.gid = 0
    info.uname = info.gname = ""
    return info
