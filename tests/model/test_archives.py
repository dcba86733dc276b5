import zipfile

import pytest

from app.errors import InputError
from app.model.archives import unpack

METHODS = {"deflate": 8, "bzip2": 12, "lzma": 14, "zstandard": 93, "unknown": 77}


@pytest.mark.parametrize("method", METHODS)
def test_a_member_that_does_not_decompress_is_refused(tmp_path, method):
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as archive:
        archive.writestr("moses.ini", b"\x07\x00\x05\x00" + b"\xff" * 100)
        archive.getinfo("moses.ini").compress_type = METHODS[method]
    with pytest.raises(InputError, match="not a sound tar or zip archive"):
        unpack(tmp_path / "model.zip", tmp_path / "model", max_bytes=1000)
