from concurrent.futures import ThreadPoolExecutor

import pytest

from app.smt.compiled_table import table_image
from app.smt.config import MosesConfig
from app.smt.decoder import Decoder
from tests.support.moses import VECTORS


def test_a_second_load_uses_the_cached_file(decoder, sentences, tmp_path):
    Decoder(decoder.config, tmp_path / "cache")
    (cached,) = (tmp_path / "cache").iterdir()
    inode = cached.stat().st_ino
    again = Decoder(decoder.config, tmp_path / "cache")
    assert cached.stat().st_ino == inode
    assert list(map(again.best, sentences)) == list(map(decoder.best, sentences))


def test_the_cache_follows_the_content_not_the_name(tmp_path):
    config = MosesConfig.untuned(tmp_path / "table", [VECTORS / "lm.arpa.gz"])
    for target in "にへ":
        config.phrase_table.write_text(f"を ||| {target} ||| 1 1 1 1\n", encoding="utf-8")
        assert Decoder(config, tmp_path / "cache").best(["を"]).tokens == [target]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: bytes(4),
        lambda content: bytes(len(content)),
        lambda content: content[:-1],
        lambda content: content[:500] + bytes([content[500] ^ 1]) + content[501:],
    ],
)
def test_a_damaged_cache_is_rebuilt(decoder, tmp_path, damage):
    table_image(decoder.config, tmp_path)
    (cached,) = tmp_path.iterdir()
    sound = cached.read_bytes()
    cached.write_bytes(damage(sound))
    assert table_image(decoder.config, tmp_path) == table_image(decoder.config, None)
    assert cached.read_bytes() == sound


def test_a_cache_that_cannot_be_written_costs_only_a_warning(decoder, tmp_path, caplog):
    (tmp_path / "a file").touch()
    assert table_image(decoder.config, tmp_path / "a file") == table_image(decoder.config, None)
    assert "cannot be cached" in caplog.text


def test_simultaneous_first_loads_leave_one_file(decoder, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        images = list(pool.map(lambda _: bytes(table_image(decoder.config, tmp_path)), range(4)))
    assert set(images) == {bytes(table_image(decoder.config, None))}
    assert len(list(tmp_path.iterdir())) == 1
