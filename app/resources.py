"""Folders that a checkout has at its top level and a wheel carries inside the package."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_BUNDLED = _PACKAGE / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent

STARTER_MODEL = _ROOT / "models" / "starter"
GUARD_SET = STARTER_MODEL / "guard.tsv"
MIGRATIONS = _ROOT / "migrations"
