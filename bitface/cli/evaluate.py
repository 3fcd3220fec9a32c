"""The evaluation commands."""

from pathlib import Path
from typing import Annotated

import typer


def evaluate(
    gallery: Annotated[Path | None, typer.Argument()] = None,
    probes: Annotated[Path | None, typer.Argument()] = None,
    system: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    """Match probes against a gallery, and report each system's errors."""
    from bitface import evaluation

    print(evaluation.evaluate(gallery, probes, system or ["A", "B"]))
