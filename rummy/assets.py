"""Where the assets are: inside the package once it is built, beside it in a checkout."""

from pathlib import Path


def asset(*parts: str) -> Path:
    package = Path(__file__).parent
    built = package / "_assets"
    return (built if built.is_dir() else package.parent / "assets").joinpath(*parts)
