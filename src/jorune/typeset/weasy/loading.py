"""Loading WeasyPrint: finding its libraries on any system, and keeping it to the book's fonts."""

import io
import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from logging.handlers import BufferingHandler
from pathlib import Path
from types import ModuleType
from typing import Any

from jorune.engine.refusal import Refusal
from jorune.typeset.supplies import BASE_URL, Supplies
from jorune.typeset.weasy.lines import remember_lines
from jorune.typeset.weasy.patches import patch_weasyprint

# Where Homebrew, on either Mac, and MacPorts put libraries; python.org's Python looks in none.
MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
WINDOWS_FOLDERS = (r"C:\msys64\ucrt64\bin", r"C:\msys64\mingw64\bin", r"C:\tools\msys64\ucrt64\bin")
HOW_TO_INSTALL = """\
  Any system:      use pixi, which brings its own; see the README
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:           brew install pango
                   If it is somewhere unusual, set DYLD_FALLBACK_LIBRARY_PATH to its folder.
  Windows:         install MSYS2, then in its UCRT64 shell: pacman -S mingw-w64-ucrt-x86_64-pango
                   If it is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin."""
SUBSET_COMMANDS = {
    "darwin": "brew install harfbuzz",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-harfbuzz",
    "linux": "sudo apt install libharfbuzz-subset0",
}


def library_folders(platform: str, prefix: str) -> tuple[str, list[str]]:
    """The variable that says where to look, and the usual places. Pixi's are under `prefix`."""
    if platform == "win32":
        return "WEASYPRINT_DLL_DIRECTORIES", [rf"{prefix}\Library\bin", *WINDOWS_FOLDERS]
    return "DYLD_FALLBACK_LIBRARY_PATH", [f"{prefix}/lib", *MAC_FOLDERS, "/usr/lib"]


# macOS reads this only as a program starts, so it is set now, before any worker is started.
if sys.platform in ("darwin", "win32"):
    _name, _folders = library_folders(sys.platform, sys.base_prefix)
    _given = os.environ.get(_name, "").split(os.pathsep)
    os.environ[_name] = os.pathsep.join(dict.fromkeys(filter(None, _given + _folders)))


@cache
def load_weasyprint() -> ModuleType:
    # Embedded fonts are stamped with this time, or else with the present.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "946684800")
    # With none of the machine's fonts to fall back on, a book prints the same everywhere.
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("no-fonts.conf"))
    try:
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        problem = f"making PDFs needs the Pango library, which did not load:\n  {error}"
        raise Refusal(f"{problem}\nTo install it:\n{HOW_TO_INSTALL}") from None
    patch_weasyprint()
    remember_lines()
    module: ModuleType = weasyprint
    return module


@cache
def _html_class() -> Any:
    """WeasyPrint's HTML class, without the rules that give every element five pseudo-elements.

    They serve list markers and footnotes, and are a fifth of a large book's memory.
    """
    weasyprint = load_weasyprint()
    rules = re.sub(r"(?m)^::(foot)?note-.*", "", weasyprint.html.UA)
    rules = re.sub(r"@counter-style[^}]*}", "", rules.replace("\n::marker", "\nli::marker"))
    # Our fonts lack the usual marker of a nested list.
    rules = re.sub(r"list-style-type: (circle|square)", 'list-style-type: "– "', rules)
    sheet = weasyprint.CSS(string=rules)

    class _LeanHTML(weasyprint.HTML):  # type: ignore[name-defined,misc]
        def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
            return [sheet]

    return _LeanHTML


def read_html(text: str, supplies: Supplies) -> Any:
    """Return WeasyPrint's reading of a page, which can load nothing but its `supplies`."""
    urls = load_weasyprint().urls

    class _OnlySupplies(urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            if not (asset := supplies.at(url)):
                raise ValueError("put the file in `templates/`, and address it as `templates/NAME`")
            return urls.URLFetcherResponse(url, asset.read(), {"Content-Type": asset.media_type})

    fetcher = _OnlySupplies(allowed_protocols=["data"])
    return _html_class()(string=text, base_url=BASE_URL, url_fetcher=fetcher)


@contextmanager
def complaints_into(messages: list[str]) -> Iterator[None]:
    """Gather WeasyPrint's warnings, since it only logs what it can't draw."""
    logger, handler = load_weasyprint().LOGGER, BufferingHandler(sys.maxsize)
    handler.setLevel("WARNING")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        messages += [record.getMessage().replace(BASE_URL, "") for record in handler.buffer]


def unloaded_families(fonts: Any, families: Iterable[str]) -> list[str]:
    """Return those families for which Pango, when asked, gives some other font."""
    from weasyprint.text.ffi import ffi, gobject, pango

    context = ffi.gc(pango.pango_font_map_create_context(fonts.font_map), gobject.g_object_unref)

    def given_for(family: str) -> str:
        asked = ffi.gc(pango.pango_font_description_new(), pango.pango_font_description_free)
        pango.pango_font_description_set_family(asked, family.encode())
        font = pango.pango_font_map_load_font(fonts.font_map, context, asked)
        if font == ffi.NULL:
            return ""
        found = pango.pango_font_describe_with_absolute_size(ffi.gc(font, gobject.g_object_unref))
        found = ffi.gc(found, pango.pango_font_description_free)
        return str(ffi.string(pango.pango_font_description_get_family(found)).decode())

    return [family for family in families if given_for(family) != family]
