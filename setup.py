"""What pyproject.toml cannot say: the top-level resources folder, and the modules that mypyc compiles."""

import os
import tomllib
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

NOT_COMPILING = "Not compiling ({!a}): the engines will run as pure Python."


class BuildAllOrNothing(build_ext):
    """The compiled modules share one library, so half a build would not import. Without one, the source runs."""

    def run(self):
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            print(NOT_COMPILING.format(error))
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions():
    if os.environ.get("TABLEE_NO_COMPILE"):
        return []
    paths = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["tablee"]["compiled"]
    # The compiled modules import only each other, so the build needs none of the project's dependencies.
    options = ["--config-file=", "--follow-imports=skip"]
    try:
        from mypyc.build import mypycify

        built = mypycify([*options, *paths], opt_level="2", debug_level="0", group_name="tablee.native")
    except (Exception, SystemExit) as error:  # mypyc exits when it fails
        print(NOT_COMPILING.format(error))
        return []
    for extension in built:
        # A fused multiply-add rounds differently from Python, and a compiled bot must play the same moves.
        extension.extra_compile_args = [*extension.extra_compile_args, *["-ffp-contract=off"] * (os.name == "posix")]
    return built


setup(
    packages=[*find_packages("src"), "tablee.resources"],
    package_dir={"": "src", "tablee.resources": "resources"},
    package_data={"tablee": ["py.typed"], "tablee.resources": ["**/*.csv", "**/*.svg", "**/*.po", "**/*.md", "web/*"]},
    include_package_data=False,
    ext_modules=extensions(),
    cmdclass={"build_ext": BuildAllOrNothing},
)
