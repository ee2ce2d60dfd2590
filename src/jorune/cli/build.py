"""`jorune build`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from jorune.cli.arguments import comma_list, folder
from jorune.cli.lookup import book_here
from jorune.cli.output import harmless, print_diagnostics
from jorune.diagnostics import Refusal, Report
from jorune.files import is_inside, shown
from jorune.load.assets.templates import read_templates
from jorune.load.book import load_book
from jorune.model.book import CARD_LAYOUTS, CARD_SIZES, PAPERS, THEMES, Book
from jorune.publish.build.plan import Progress, build
from jorune.publish.edition import Edition
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.selection import select


def _products(text: str) -> list[str]:
    names = [name.lower().removesuffix(".pdf") for name in comma_list(text)]
    for name in set(names) - set(PRODUCTS):
        raise ArgumentTypeError(f"there is no product {name!r}; use {', '.join(PRODUCTS)}")
    return names


def _offset(text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.replace("−", "-").split(","))
    except ValueError:
        right = down = float("inf")
    if not (abs(right) <= 10 and abs(down) <= 10):
        raise ArgumentTypeError("give two lengths of up to 10 mm, such as 1.5,-0.5")
    return right, down


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=folder, nargs="?", help="default: the book here")
    add("--out", metavar="DIR", type=Path, help="default: build/ in the book")
    add("--force", action="store_true", help="replace files in --out that no build wrote")
    about = f"some of {', '.join(PRODUCTS)} (default: all but png and tts)"
    add("--only", metavar="NAME,…", type=_products, action="extend", help=about)
    add("--png", action="store_true", help="also a picture of each side of each card")
    add("--tts", action="store_true", help="also card sheets for Tabletop Simulator")
    for flag, about in (
        ("--creatures", "only these, by id"),
        ("--habitat", "only those living here"),
    ):
        add(flag, metavar="NAME,…", type=comma_list, action="extend", default=[], help=about)
    add("--print-ready", action="store_true", help="a bestiary with bleed and gutters, for Lulu")
    add = parser.add_argument_group("in place of what book.yaml says").add_argument
    add("--paper", type=str.lower, choices=PAPERS)
    add("--theme", type=str.lower, choices=THEMES)
    add("--card-size", type=str.lower, choices=CARD_SIZES)
    add("--card-layout", type=str.lower, choices=CARD_LAYOUTS)
    add(
        "--card-offset", type=_offset, metavar="X,Y", help="move duplex backs right and down, in mm"
    )


def _as_asked(book: Book, args: Namespace) -> Book:
    settings, cards = book.settings, book.settings.cards
    right, down = args.card_offset or (cards.offset_x, cards.offset_y)
    cards = replace(
        cards,
        size=args.card_size or cards.size,
        layout=args.card_layout or cards.layout,
        offset_x=right,
        offset_y=down,
    )
    paper, theme = args.paper or settings.paper, args.theme or settings.theme
    book = replace(book, settings=replace(settings, paper=paper, theme=theme, cards=cards))
    return select(book, args.creatures, args.habitat) if args.creatures or args.habitat else book


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda stage, done, total: None
        return
    from rich import console, progress

    columns = "{task.description:<5}", progress.BarColumn(), progress.MofNCompleteColumn()
    terminal = console.Console(stderr=True)
    with progress.Progress(
        progress.SpinnerColumn(), *columns, console=terminal, transient=True
    ) as bar:
        task = bar.add_task("Start", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )


def run(args: Namespace) -> None:
    book = load_book(args.folder or book_here())
    report = Report(book.warnings)
    edition = Edition(_as_asked(book, args), read_templates(book.root, report), args.print_ready)
    report.raise_errors()
    print_diagnostics(report, sys.stderr)
    out = args.out or book.root / "build"
    if not args.out and not is_inside(out, book.root):
        raise Refusal(
            f"{shown(out)} is a link out of the book; remove it, or name a folder with --out"
        )
    names = args.only or [name for name, product in PRODUCTS.items() if product.usual]
    names += ["png"] * args.png + ["tts"] * args.tts
    with _progress() as progress:
        outputs, warnings = build(
            edition, names, out, progress, overwrite=args.force or not args.out
        )
    print_diagnostics(warnings, sys.stderr)
    width = max(len(shown(output.path)) for output in outputs)
    for output in outputs:
        unchanged = "" if output.rebuilt else " (unchanged)"
        print(harmless(f"{shown(output.path):<{width}}  {output.summary}{unchanged}"))
