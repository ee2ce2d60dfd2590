"""The types that every product shares: its registry entry, its draft and its finished files."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from jorune.jobs.runner import CachedRunner
from jorune.publish.edition import Edition
from jorune.publish.warnings import BuildWarning


@dataclass(frozen=True)
class ProductFiles:
    """The finished files of one product, by their paths within the output folder.

    `summary` and `remarks` are printed at the end of a build's report.
    """

    files: dict[str, bytes]
    summary: str
    warnings: list[BuildWarning] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    """A product's HTML, which is quick to make, and any other `facts` that finishing it needs.

    If a draft is the same as in the last build, so is the product.
    """

    pages: dict[str, str]
    facts: Any = None
    warnings: list[BuildWarning] = field(default_factory=list)


Finish = Callable[[Draft, Edition, Sequence[str], CachedRunner], Awaitable[dict[str, ProductFiles]]]


@dataclass(frozen=True)
class Product:
    """How one product is made: a `draft` in a worker, then a `finish` that shares out the rest."""

    draft: Callable[[Edition], Draft]
    finish: Finish
    is_usual: bool = True
    needs_ratings: bool = False
    needs_crowds: bool = False
    reads_chapters: bool = False
    reads_party: bool = False
    # Such a product is asked for with --printer, which also says how to make it.
    is_for_a_printer: bool = False


def folder_of(name: str, files: dict[str, bytes], warnings: list[BuildWarning]) -> ProductFiles:
    """Return these files as a product that is one folder, called `name`."""
    named = {f"{name}/{file}": content for file, content in files.items()}
    return ProductFiles(named, f"{len(files)} files in {name}/", list(warnings))
