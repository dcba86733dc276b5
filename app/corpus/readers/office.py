"""The zip archive that workbooks and Word files are."""

from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from app.corpus.files import InputFile, check_size
from app.corpus.refusals import RefusalError
from app.errors import TensakuError


def member_sizes(file: InputFile, kind: str) -> dict[str, int]:
    """Unpacked, and within the limit. `zipfile` never unpacks more than a member declares."""
    with file.open() as stream, damage_reported(file, kind), ZipFile(stream) as archive:
        members = archive.infolist()
    size = sum(member.file_size for member in members)
    check_size(file.name, size, min(file.limits.unpacked_bytes, file.limits.office_bytes))
    return {member.filename: member.file_size for member in members}


@contextmanager
def damage_reported(file: InputFile, kind: str) -> Iterator[None]:
    try:
        yield
    except TensakuError:
        raise
    except Exception as error:  # The libraries pass on whatever their zip and XML checks raise.
        raise RefusalError("damaged", f"{file.name} is not a readable {kind}: {error}") from error
