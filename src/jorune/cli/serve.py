"""`jorune serve`"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress

from jorune.cli.arguments import folder, whole
from jorune.cli.lookup import book_here
from jorune.cli.output import note, open_in_a_browser
from jorune.editor.server import preview


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=folder, nargs="?", help="default: the book here")
    about = "default: 8000; 0 takes any free port"
    parser.add_argument("--port", type=whole(0, 65535), default=8000, metavar="N", help=about)
    parser.add_argument("--open", action="store_true", help="open it in the browser too")


def run(args: Namespace) -> None:
    def ready(address: str) -> None:
        print(address, flush=True)
        note("Open that address in a browser. It refreshes as you save; Ctrl+C stops it.")
        if args.open:
            open_in_a_browser(address)

    with suppress(KeyboardInterrupt):
        preview(args.folder or book_here(), args.port, ready)
