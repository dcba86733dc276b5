"""What pyproject.toml cannot say: the compiled core, and the folders that a wheel carries."""

import shutil
from pathlib import Path

from pybind11.setup_helpers import Pybind11Extension
from setuptools import setup
from setuptools.command.build_py import build_py

CORE = Path("app/smt/core")
# app/resources.py looks for these under app/bundled, or else at the top of a checkout.
BUNDLED = [Path("models/starter"), Path("migrations")]


class BuildWithBundled(build_py):
    def run(self) -> None:
        if self.editable_mode:
            return
        # Files left by an earlier build would end up in the wheel.
        shutil.rmtree(self.build_lib, ignore_errors=True)
        super().run()
        for folder in BUNDLED:
            target = Path(self.build_lib, "app", "bundled", folder)
            shutil.copytree(folder, target, ignore=shutil.ignore_patterns("__pycache__"))


setup(
    cmdclass={"build_py": BuildWithBundled},
    ext_modules=[
        Pybind11Extension(
            "app.smt._core",
            [str(CORE / "module.cpp")],
            depends=sorted(map(str, CORE.glob("*.hpp"))),
            cxx_std=17,
            extra_compile_args=["-O2"],
            libraries=["dl"],
        )
    ],
)
