"""`tensaku lessons`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, add_group, print_json, print_table

if TYPE_CHECKING:
    from app.store.store import Store

_SHOWN = ("id", "name", "enabled", "is_spelling", "pairs", "explanation")


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "lessons", "list a model's lessons, and switch or explain one")
    parsers = [
        add_action(actions, "list", _list, "list the lessons, each with an example"),
        add_action(actions, "show", _show, "print a lesson with its examples", "id"),
        add_action(actions, "off", _switch, "switch a lesson off, in every model", "id"),
        on := add_action(actions, "on", _switch, "switch a lesson on again", "id"),
        add_action(
            actions, "explain", _explain, "set what learners are told; '' removes it", "id", "text"
        ),
    ]
    for parser in parsers:
        parser.add_argument("--model", metavar="ID", help="(default: the active general model)")
        parser.set_defaults(enabled=parser is on)


def _model_id(store: "Store", arguments: Namespace) -> str:
    from app.store import registry

    with store.reading() as session:
        return arguments.model or registry.serving(session, None).id


def _list(store: "Store", arguments: Namespace) -> None:
    from app.store import lessons

    rows = []
    for lesson in lessons.listing(store, _model_id(store, arguments)):
        examples = [f"{each.source} → {each.target}" for each in lesson.examples[:1]]
        about = "  |  ".join(filter(None, [lesson.name, *examples, lesson.explanation]))
        rows.append((lesson.id, "on" if lesson.enabled else "off", lesson.pairs, about))
    print_table(("ID", "STATE", "PAIRS", "LESSON, EXAMPLE AND EXPLANATION"), rows)


def _show(store: "Store", arguments: Namespace) -> None:
    from app.store import lessons

    lesson = lessons.get(store, _model_id(store, arguments), arguments.id)
    examples = [each.model_dump(exclude={"provenance"}) for each in lesson.examples]
    print_json({name: getattr(lesson, name) for name in _SHOWN} | {"examples": examples})


def _switch(store: "Store", arguments: Namespace) -> None:
    from app.store import lessons

    lessons.choose(store, _model_id(store, arguments), arguments.id, enabled=arguments.enabled)


def _explain(store: "Store", arguments: Namespace) -> None:
    from app.store import lessons

    lessons.choose(store, _model_id(store, arguments), arguments.id, explanation=arguments.text)
