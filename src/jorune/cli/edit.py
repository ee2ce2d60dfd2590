"""`jorune edit`"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from jorune.cli.arguments import whole
from jorune.cli.output import note, open_in_a_browser
from jorune.editor.server import USUAL_PORT, edit


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, nargs="?", help="default: the book here, or a new one")
    about = f"default: {USUAL_PORT} if it is free; 0 takes any free port"
    add("--port", type=whole(0, 65535), metavar="N", help=about)
    add("--no-open", action="store_true", help="only print the address, and open no browser")


def run(args: Namespace) -> None:
    def ready(address: str) -> None:
        print(address, flush=True)
        note("The editor is at that address. Keep this window open; Ctrl+C stops it.")
        if not args.no_open:
            open_in_a_browser(address)

    with suppress(KeyboardInterrupt):
        edit(args.folder, args.port, ready)
