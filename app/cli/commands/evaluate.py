"""`tensaku evaluate`."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.cli.commands.correct import probability
from app.cli.flags import Subparsers, add_effort_flag, whole_number
from app.errors import InputError
from app.resources import STARTER_MODEL

if TYPE_CHECKING:
    from app.correction.edits import Correction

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
        help="TSV of a sentence and its corrections, where a lone sentence must stay as it is, "
        "or any file that `corpora add` reads",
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
    add_effort_flag(parser)
    parser.add_argument("--encoding", help="of the files (default: detected)")
    for flag, number, default, summary in (
        ("--samples", whole_number(100, 100_000), 1000, "bootstrap samples"),
        ("--seed", whole_number(0), 0, "of the bootstrap"),
        ("--bleu-order", whole_number(1, 9), 4, "BLEU's longest n-gram"),
    ):
        summary += " (default: %(default)s)"
        parser.add_argument(flag, type=number, default=default, metavar="N", help=summary)
    parser.add_argument(
        "--reliability", type=Path, metavar="PNG", help="plot how often each confidence is right"
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    from app.corpus.examples import read_numbered_examples, read_outputs
    from app.evaluation.rendering import render
    from app.evaluation.scoring import Scoring, evaluate

    encoding = arguments.encoding
    chosen = arguments.systems or [_System("model", "")]
    if arguments.reliability and all(kind != "model" for kind, _ in chosen):
        raise InputError("--reliability needs a --model: a file of outputs has no confidences")
    numbered = read_numbered_examples(arguments.references, encoding)
    examples = list(filter(None, numbered.values()))
    outputs: dict[str, list[str]] = {}
    corrections: dict[str, list[Correction]] = {}
    for kind, path in chosen:
        name = path or "starter"
        while name in outputs:
            name += "'"
        if kind == "model":
            sources = [example.source for example in examples]
            model = Path(path or STARTER_MODEL)
            corrections[name] = _correct(model, sources, arguments)
            outputs[name] = [correction.corrected for correction in corrections[name]]
        else:
            outputs[name] = read_outputs(Path(path), numbered, encoding)
    scoring = Scoring(arguments.samples, arguments.seed, arguments.bleu_order)
    report = evaluate(examples, outputs, scoring)
    print(report.model_dump_json(indent=2) if arguments.json else render(report))
    if arguments.reliability:
        from app.evaluation.reliability import bands, plot

        found = {name: bands(examples, made) for name, made in corrections.items()}
        plot(found, arguments.reliability)


def _correct(model: Path, sources: list[str], arguments: Namespace) -> list["Correction"]:
    from tqdm import trange

    from app.correction.corrector import Corrector

    corrector = Corrector(model)
    starts = trange(0, len(sources), _BATCH_SENTENCES, desc=corrector.name, disable=None)
    return [
        correction
        for start in starts
        for correction in corrector.correct_many(
            sources[start : start + _BATCH_SENTENCES],
            min_confidence=arguments.min_confidence,
            effort=arguments.effort,
        )
    ]
