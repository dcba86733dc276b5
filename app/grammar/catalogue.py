"""Every kind of error, found by its module in `kinds/`."""

from importlib import import_module
from pkgutil import iter_modules

from app.grammar import kinds
from app.grammar.kind import ErrorKind

_found: dict[str, ErrorKind] = {
    module.name: import_module(f"{kinds.__name__}.{module.name}").KIND
    for module in iter_modules(kinds.__path__)
}
KINDS = dict(sorted(_found.items(), key=lambda item: item[1].precedence))
KIND_OF_PROPOSER = {name: kind for kind in KINDS.values() for name in kind.proposers}
KIND_OF_RULE = {name: kind for kind in KINDS.values() for name in kind.rules}
