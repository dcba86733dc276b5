"""`tensaku train`: a model folder from a recipe."""

import argparse
from pathlib import Path

from app.cli.flags import Subparsers
from app.cli.outputs import private_files


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "train",
        help="build a model folder from a recipe",
        description="Build a model folder. The same recipe and data give the same model.",
    )
    parser.add_argument("recipe", type=Path, metavar="RECIPE", help="a TOML file")
    parser.add_argument(
        "--data", type=Path, required=True, metavar="DIR", help="holds the recipe's data files"
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new or empty folder"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from app.training.from_recipe import train_from_recipe
    from app.training.progress import progress_bars

    with private_files(), progress_bars() as progress:
        manifest = train_from_recipe(arguments.recipe, arguments.data, arguments.out, progress)
    print(f"Wrote {manifest.name} to {arguments.out}")
