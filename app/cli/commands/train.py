"""`tensaku train`: a model folder from a recipe."""

import argparse
import shutil
from pathlib import Path

from app.cli.main import Subparsers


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
    from app.model.folders import building
    from app.model.manifest import write_manifest
    from app.training.judging.pipeline import train_judged
    from app.training.pipeline import train
    from app.training.progress import progress_bars
    from app.training.recipe import read_recipe
    from app.training.sources import find_files, read_sources

    recipe = read_recipe(arguments.recipe)
    home = arguments.recipe.parent
    with building(arguments.out) as folder, progress_bars() as progress:
        for path in find_files(home, recipe.attach):
            copy = folder / path.relative_to(home)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if recipe.judge:
            manifest = train_judged(recipe, recipe.judge, arguments.data, home, folder, progress)
        else:
            manifest = train(recipe, read_sources(recipe, arguments.data, home), folder, progress)
        write_manifest(folder, manifest)
    print(f"Wrote {recipe.name} to {arguments.out}")
