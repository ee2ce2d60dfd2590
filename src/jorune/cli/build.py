"""`jorune build`"""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from jorune.cli.arguments import add_format, comma_list, folder
from jorune.cli.lookup import book_here
from jorune.cli.output import (
    add_to_summary,
    as_annotation,
    harmless,
    note,
    print_diagnostics,
    progress_bar,
)
from jorune.cli.press_options import add_press_options, press_order
from jorune.diagnostics import BookError, Diagnostic, Report, gathered
from jorune.engine.refusal import Refusal
from jorune.files import absolute, is_inside, shown
from jorune.load.assets.pyodide import read_pyodide
from jorune.load.book import BookFolder
from jorune.load.lookup import Roster
from jorune.load.schema.spellings import card_size
from jorune.load.settings.reader import CARD_SIZE_ADVICE
from jorune.load.settings.templates import read_templates
from jorune.model.book import CARD_LAYOUTS, PAPERS, THEMES, Book, card_inches
from jorune.model.creature import Creature
from jorune.publish.build.plan import Output, Progress, build
from jorune.publish.edition import Edition
from jorune.publish.press_order import Printer
from jorune.publish.products.press import check_paper
from jorune.publish.products.registry import PRODUCTS
from jorune.publish.selection import party_named, select
from jorune.text.numbers import counted

NAMES = [name for name, product in PRODUCTS.items() if not product.is_for_a_printer]


def _products(text: str) -> list[str]:
    names = [name.lower().removesuffix(".pdf") for name in comma_list(text)]
    for name in set(names) - set(NAMES):
        raise ArgumentTypeError(f"there is no product {name!r}; use {', '.join(NAMES)}")
    return names


def _offset(text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.replace("−", "-").split(","))
    except ValueError:
        right = down = float("inf")
    if not (abs(right) <= 10 and abs(down) <= 10):
        raise ArgumentTypeError("give two lengths of up to 10 mm, such as 1.5,-0.5")
    return right, down


def _card_size(text: str) -> str:
    if not card_inches(size := card_size(text)):
        raise ArgumentTypeError(f"a card can't be {text!r}; {CARD_SIZE_ADVICE}")
    return size


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=folder, nargs="?", help="default: the book here")
    add("--out", metavar="DIR", type=Path, help="default: build/ in the book")
    add("--force", action="store_true", help="replace files there that no build wrote")
    about = f"some of {', '.join(NAMES)} (default: all but png, tts and session)"
    add("--only", metavar="NAME,…", type=_products, action="extend", help=about)
    add("--png", action="store_true", help="also a picture of each side of each card")
    add("--tts", action="store_true", help="also card sheets for Tabletop Simulator")
    about = "copy this folder, the npm package pyodide, into the site for the phone's page"
    add("--pyodide", metavar="DIR", type=folder, help=about)
    add("--strict", action="store_true", help="fail on any warning; the files are still written")
    add_format(parser, "text", "github")
    add = parser.add_argument_group("for tonight").add_argument
    for flag, about in (
        ("--creatures", "only these, by id; one given twice means two of them"),
        ("--habitat", "only those living here"),
    ):
        add(flag, metavar="NAME,…", type=comma_list, action="extend", default=[], help=about)
    about = 'one fight for the sheet, with its cards, as in: --fight queen "kit x3"'
    add("--fight", metavar="WHO", nargs="+", action="append", default=[], help=about)
    add("--party", metavar="ID", help="also this party's cards, and session.pdf for the GM")
    add_press_options(parser)
    add = parser.add_argument_group("in place of what book.yaml says").add_argument
    add("--paper", type=str.lower, choices=PAPERS)
    add("--design", metavar="NAME", help="standard, classic or one of the book's own")
    add("--theme", type=str.lower, choices=THEMES)
    add("--card-size", type=_card_size, metavar="SIZE", help=CARD_SIZE_ADVICE)
    add("--card-layout", type=str.lower, choices=CARD_LAYOUTS)
    add(
        "--card-offset", type=_offset, metavar="X,Y", help="move duplex backs right and down, in mm"
    )


def _as_asked(book: Book, args: Namespace) -> Book:
    """Return the book with the command line's settings in place of its own."""
    settings, cards = book.settings, book.settings.cards
    right, down = args.card_offset or (cards.offset_x, cards.offset_y)
    size, layout = args.card_size or cards.size, args.card_layout or cards.layout
    settings = replace(
        settings,
        paper=args.paper or settings.paper,
        printer=settings.printer and (args.printer or settings.printer),
        design=args.design or settings.design,
        theme=args.theme or settings.theme,
        cards=replace(cards, size=size, layout=layout, offset_x=right, offset_y=down),
        places=tuple(item for item in settings.places if not (args.design and item[0] == "design")),
    )
    return replace(book, settings=settings)


def edition_for(args: Namespace) -> tuple[Edition, Report]:
    """Return what is to be printed, and the warnings about the files that it comes from."""
    press, source = press_order(args), BookFolder(args.folder or book_here())
    book = _as_asked(source.checked_book(), args)
    report, party = Report(book.warnings), None
    if args.party:
        party = source.party_called(args.party) or party_named(book, args.party)
        files = {member.place.file for member in party.members}
        report.extend(found for found in source.party_report if found.place.file in files)
    copies = select(book, args.creatures, args.habitat) if args.creatures or args.habitat else None
    fights: tuple[tuple[Creature, ...], ...] = ()
    if args.fight:
        roster = Roster([], book.root)
        fights = tuple(map(roster.fight, args.fight))
        report.extend(found for found in roster.warnings if found not in report)
    edition = Edition(
        book,
        read_templates(book.root, book.settings, report),
        copies,
        party,
        args.print_ready,
        press,
        args.pyodide and read_pyodide(args.pyodide),
        fights,
    )
    report.raise_errors()
    check_paper(edition)
    return edition, report


def product_names(args: Namespace) -> list[str]:
    usual = [name for name, product in PRODUCTS.items() if product.is_usual]
    names = list(args.only or ([] if args.printer else usual))
    if "session" in names and not args.party:
        raise Refusal("session.pdf is for one party; name it with --party")
    if args.fight and not args.party:
        raise Refusal("--fight is for the GM's sheet, which is for one party; name it with --party")
    if args.party and ("cards" in names or not args.only):
        names += ["cards", "session"]
    if args.printer:
        names.append("booklet" if args.printer == Printer.BOOKLET else "press")
    return names + [name for name, is_wanted in (("png", args.png), ("tts", args.tts)) if is_wanted]


def _print(outputs: list[Output]) -> None:
    width = max(len(shown(path)) for output in outputs for path in output.paths)
    for output in outputs:
        first, *others = map(shown, output.paths)
        print(
            harmless(
                f"{first:<{width}}  {output.summary}{'' if output.rebuilt else ' (unchanged)'}"
            )
        )
        for line in others:
            print(harmless(line))
    for line in (line for output in outputs for line in output.remarks):
        print(harmless(line))


def _report(found: Iterable[Diagnostic], format_name: str) -> None:
    """Print faults for a person, or as GitHub's annotations."""
    faults = gathered(found)
    if format_name == "text":
        print_diagnostics(faults, sys.stderr)
        return
    for fault in faults:
        print(as_annotation(fault))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        add_to_summary(faults, Path(summary))


def make(
    args: Namespace, edition: Edition, names: list[str], progress: Progress
) -> tuple[list[Output], Report]:
    root = edition.book.root
    out = absolute(args.out or root / "build")
    if not args.out and not is_inside(out, root):
        raise Refusal(
            f"{shown(out)} is a link out of the book; remove it, or name a folder with --out"
        )
    return build(edition, names, out, progress, force=args.force)


def _build(args: Namespace) -> int:
    """Make the products, and return the number of warnings."""
    names = product_names(args)
    edition, of_the_book = edition_for(args)
    _report(of_the_book, args.format)
    with progress_bar() as progress:
        outputs, of_the_layout = make(args, edition, names, progress)
    _report(of_the_layout, args.format)
    _print(outputs)
    if "session" in names and edition.copies is None and not edition.fights:
        note("session.pdf has the party alone; add tonight's foes with --fight or --creatures.")
    return len(of_the_book) + len(of_the_layout)


def run(args: Namespace) -> int:
    try:
        warnings = _build(args)
    except BookError as error:
        _report(error.diagnostics, args.format)
        return 1
    if args.strict and warnings:
        sys.stdout.flush()
        note(f"The files were written, but --strict fails on {counted(warnings, 'warning')}.")
        return 1
    return 0
