"""`tensaku experiment`."""

from argparse import ArgumentParser, Namespace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, add_read_flags, whole_number
from app.cli.managing import from_flags
from app.cli.outputs import private_files
from app.errors import InputError

if TYPE_CHECKING:
    from app.experiments.plans import Round

_EXPERIMENTS = {
    "tokenisation": "words against characters: W, W+Dic, C3 and C5 (the paper's Table 6)",
    "size": "score against the size of the translation model's data (Figure 5)",
    "l1": "training first language against test first language (Table 7)",
}
_NUMBERS = (
    ("--native-sentences", 0, 1_000_000, "the most to draw from --native"),
    ("--test-sentences", 10, 200, "to hold out for testing"),
    ("--tuning-sentences", 10, 300, "to hold out for MERT"),
    ("--iterations", 0, 8, "the most rounds of MERT"),
    ("--seed", 0, 0, "of every random choice"),
)


def register(subparsers: Subparsers) -> None:
    group = subparsers.add_parser("experiment", help="run one of the paper's experiments")
    experiments = group.add_subparsers(dest="experiment", required=True, metavar="EXPERIMENT")
    for name, summary in _EXPERIMENTS.items():
        _add_flags(experiments.add_parser(name, help=summary, description=summary), name)
    group.set_defaults(run=run)


def _add_flags(parser: ArgumentParser, name: str) -> None:
    add = parser.add_argument
    add("corpus", nargs="+", type=Path, help="files of corrections, in any corpus format")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the results")
    add("--native", nargs="+", type=Path, default=[], metavar="FILE", help="text for the LMs")
    if name == "l1":
        add("--languages", nargs="+", default=[], metavar="L1", help="default: the two commonest")
    else:
        add("--test", type=Path, metavar="FILE", help="references to test on, as for evaluate")
    if name == "size":
        summary = "numbers of pairs (default: all, and four halvings)"
        add("--sizes", nargs="+", type=whole_number(1), default=[], metavar="N", help=summary)
    for flag, least, default, summary in _NUMBERS:
        summary += " (default: %(default)s)"
        add(flag, type=whole_number(least), default=default, metavar="N", help=summary)
    add_read_flags(parser)


def run(arguments: Namespace) -> None:
    from app.experiments.data import read_native
    from app.experiments.results import markdown
    from app.experiments.running import run_experiment
    from app.model.folders import building
    from app.training.progress import progress_bars

    with private_files(), building(arguments.out) as folder, progress_bars() as progress:
        result = run_experiment(
            arguments.experiment,
            _rounds(arguments),
            folder,
            native=read_native(arguments.native),
            native_size=arguments.native_sentences,
            iterations=arguments.iterations,
            seed=arguments.seed,
            progress=progress,
        )
    print(markdown(result), end="")


def _rounds(arguments: Namespace) -> dict[str, "Round"]:
    from app.corpus.examples import read_examples
    from app.corpus.options import ReadOptions
    from app.experiments import plans
    from app.experiments.data import read_pairs, split
    from app.text.languages import normalise_language

    second = Path(arguments.corrected_file) if arguments.corrected_file else None
    if second and len(arguments.corpus) > 1:
        raise InputError("--corrected-file goes with one corpus file")
    pairs = read_pairs(arguments.corpus, from_flags(ReadOptions, arguments), second)
    tuning_size, seed = arguments.tuning_sentences, arguments.seed
    if arguments.experiment == "l1":
        languages = [normalise_language(name) or name for name in arguments.languages]
        return plans.by_language(pairs, languages, arguments.test_sentences, tuning_size, seed)
    test = read_examples(arguments.test) if arguments.test else arguments.test_sentences
    data = split(list(chain(*pairs.values())), test, tuning_size, seed)
    if arguments.experiment == "size":
        return {"": plans.by_size(data, arguments.sizes, seed)}
    return {"": plans.by_tokenisation(data)}
