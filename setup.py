"""Ships the top-level resources folder inside the package, which pyproject.toml cannot say beside a src layout."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages("src"), "tablee.resources"],
    package_dir={"": "src", "tablee.resources": "resources"},
    package_data={"tablee": ["py.typed"], "tablee.resources": ["**/*.csv", "**/*.svg", "**/*.po", "**/*.md"]},
    include_package_data=False,
)
