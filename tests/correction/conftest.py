import pytest

from app.correction.corrector import Corrector
from app.resources import STARTER_MODEL


@pytest.fixture(scope="module")
def corrector():
    return Corrector(STARTER_MODEL)
