"""`jorune copy`"""

from argparse import ArgumentParser, Namespace

from jorune.cli.arguments import folder
from jorune.cli.lookup import book_here
from jorune.cli.output import note
from jorune.engine.refusal import Refusal
from jorune.files import absolute, shown, write_files
from jorune.rewrite import scaffold

USES = {
    "design": "design standard|classic NAME",
    "template": "template PATH",
    "wording": "wording LANGUAGE",
    "schemas": "schemas",
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=USES, help="; ".join(USES.values()))
    parser.add_argument("words", metavar="WORD", nargs="*")
    parser.add_argument("--force", action="store_true", help="replace files that are already there")
    parser.add_argument("--book", type=folder, metavar="DIR", help="default: the book here")


def run(args: Namespace) -> None:
    root = absolute(args.book or book_here())
    match [args.what, *args.words]:
        case ["design", design, name]:
            files = scaffold.design_files(root, design, name)
            advice = f"Put `design: {scaffold.file_id(name)}` in book.yaml to use it."
        case ["template", name]:
            files = scaffold.template_file(root, name)
            advice = "The book now uses this copy, unless its design has one of the same name."
        case ["wording", language]:
            files = scaffold.wording_file(root, language)
            advice = f"Change what follows each colon. It is used under `language: {language}`."
        case ["schemas"]:
            files, advice = scaffold.schema_files(root), "Your editor now knows every key."
        case _:
            raise Refusal(f"write it as `jorune copy {USES[args.what]}`")
    write_files(files, replacing=files if args.force else ())
    for path in files:
        print(shown(path))
    note(advice)
