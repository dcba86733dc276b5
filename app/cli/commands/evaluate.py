"""`tensaku evaluate`."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from app.cli.commands.correct import probability
from app.cli.flags import whole_number
from app.cli.main import Subparsers
from app.resources import STARTER_MODEL

_BATCH_SENTENCES = 64


class _System(NamedTuple):
    kind: str
    path: str


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "evaluate",
        help="score models or files of outputs against references",
        description="Give --model and --outputs any number of times; with neither, the starter "
        "model is scored. Each is tested against the first.",
    )
    parser.add_argument(
        "references",
        type=Path,
        help="TSV of a sentence and its corrections; a lone sentence must stay as it is",
    )
    for kind, metavar, summary in (
        ("model", "DIR", "a model folder"),
        ("outputs", "FILE", "a system's outputs, one a line"),
    ):
        parser.add_argument(
            f"--{kind}",
            dest="systems",
            action="append",
            type=partial(_System, kind),
            metavar=metavar,
            help=summary,
        )
    parser.add_argument(
        "--min-confidence", type=probability, metavar="P", help="default: each model's own"
    )
    parser.add_argument("--encoding", help="of the files (default: detected)")
    for flag, number, default, summary in (
        ("--samples", whole_number(100, 100_000), 1000, "bootstrap samples"),
        ("--seed", whole_number(0), 0, "of the bootstrap"),
        ("--bleu-order", whole_number(1, 9), 4, "BLEU's longest n-gram"),
    ):
        summary += " (default: %(default)s)"
        parser.add_argument(flag, type=number, default=default, metavar="N", help=summary)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    from app.evaluation.references import read_numbered_examples, read_outputs
    from app.evaluation.rendering import render
    from app.evaluation.scoring import Scoring, evaluate

    encoding = arguments.encoding
    examples = read_numbered_examples(arguments.references, encoding)
    sources = [example.source for example in examples.values()]
    systems: dict[str, list[str]] = {}
    for kind, path in arguments.systems or [_System("model", "")]:
        name = path or "starter"
        while name in systems:
            name += "'"
        systems[name] = (
            _correct(Path(path or STARTER_MODEL), sources, arguments.min_confidence)
            if kind == "model"
            else read_outputs(Path(path), list(examples), encoding)
        )
    scoring = Scoring(arguments.samples, arguments.seed, arguments.bleu_order)
    report = evaluate(list(examples.values()), systems, scoring)
    print(report.model_dump_json(indent=2) if arguments.json else render(report))


def _correct(model: Path, sources: list[str], min_confidence: float | None) -> list[str]:
    from tqdm import trange

    from app.correction.corrector import Corrector

    corrector = Corrector(model)
    starts = trange(0, len(sources), _BATCH_SENTENCES, desc=corrector.name, disable=None)
    return [
        result.corrected
        for start in starts
        for result in corrector.correct_many(
            sources[start : start + _BATCH_SENTENCES], min_confidence=min_confidence
        )
    ]
