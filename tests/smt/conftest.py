import pytest

from app.smt.decoder import Decoder
from app.smt.tokens import split_tokens
from tests.support.moses import VECTORS


@pytest.fixture(scope="session")
def decoder():
    return Decoder.load(VECTORS / "monotone.ini")


@pytest.fixture(scope="session")
def sentences():
    return list(map(split_tokens, (VECTORS / "plain.src").read_text("utf-8").splitlines()))
