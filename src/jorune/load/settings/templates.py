"""The files under `templates/`: the shipped ones, then the book's own, then its design's."""

from functools import cache
from pathlib import Path
from typing import Any

from jorune.diagnostics import Place, Report, listed, quoted
from jorune.files import SHIPPED, shown
from jorune.load import document, folders, limits
from jorune.load.settings.reader import check_colours
from jorune.load.source import Source, decode, read_bytes
from jorune.model.assets import WITHDRAWN, TemplateFile, Templates
from jorune.model.book import USUAL_DESIGN, Settings
from jorune.text.names import did_you_mean, folded

DESIGNS = "designs/"
MEASUREMENTS = "design.yaml"
_TEXT = (".j2", ".js", ".css", ".html")

Files = dict[str, TemplateFile]


def _read(root: Path, report: Report) -> Files:
    files = {}
    for folder in folders.named(root, "templates"):
        for path in folders.walk(folder, root, report):
            with report.gathering():
                content = read_bytes(path, limits.IMAGE_BYTES)
                if path.suffix in (*_TEXT, ".svg"):
                    content = decode(shown(path), content).text.encode()
                name = path.relative_to(folder).as_posix()
                files[name] = TemplateFile(shown(path), content, is_own=root != SHIPPED)
    return files


@cache
def _shipped_measurements() -> dict[str, Any]:
    return document.read(SHIPPED / "templates" / MEASUREMENTS, "design").values


def _check_syntax(file: TemplateFile, report: Report) -> None:
    from jinja2 import Environment, TemplateSyntaxError

    source = Source(file.path, file.content.decode())
    try:
        Environment().parse(source.text)
    except (TemplateSyntaxError, RecursionError) as error:
        place = source.place(getattr(error, "lineno", 1) - 1)
        remedy = "mend it, or delete it to use the shipped one"
        report.error(place, "template", f"this template can't be read: {error}"[:300], remedy)


def _check_own(own: Files, shipped: Files, report: Report) -> None:
    for name, file in own.items():
        if name.endswith(".j2"):
            _check_syntax(file, report)
        name = name.split("/", 2)[-1] if name.startswith(DESIGNS) else name
        used = name in shipped or any(name.encode() in other.content for other in own.values())
        if not used and name.endswith(_TEXT):
            remedy = did_you_mean(name, shipped, "name it as the one it replaces", 0.5)
            problem = "this replaces no shipped template, and no template names it"
            report.warn(Place(file.path), "skipped-file", problem, WITHDRAWN.get(name, remedy))


def design_names(files: Files) -> list[str]:
    names = (name.split("/")[1] for name in files if name.startswith(DESIGNS))
    return list(dict.fromkeys([USUAL_DESIGN, *names]))


def _design(files: Files, settings: Settings, report: Report) -> Files:
    """Return the chosen design's files, by the names of those that they replace."""
    known = design_names(files)
    name = next((one for one in known if folded(one) == folded(settings.design)), None)
    if name is None and settings.design != "default":
        remedy = did_you_mean(settings.design, known, f"use {listed(known, 'or')}")
        place = settings.place_of("design") or Place("--design")
        report.error(place, "unknown-design", f"unknown design {quoted(settings.design)}", remedy)
    home = f"{DESIGNS}{name}/"
    design = {n.removeprefix(home): file for n, file in files.items() if n.startswith(home)}
    for name in design.keys() & files.keys():
        if files[name].is_own:
            problem = "this is not used, because the book's design has its own"
            remedy = f"move it to `templates/{home}{name}` to use it with this design"
            report.warn(Place(files[name].path), "skipped-file", problem, remedy)
    return design


def read_templates(root: Path, settings: Settings, report: Report) -> Templates:
    """Return the templates in force for a book, and report the faults in its own."""
    shipped = _read(SHIPPED, report)
    copies = {} if root == SHIPPED else _read(root, report)
    # An unchanged copy, as in a clone of this repository, does not count as the book's own.
    usual = {name: file.content for name, file in shipped.items()}
    own = {name: file for name, file in copies.items() if file.content != usual.get(name)}
    _check_own(own, shipped, report)
    files = shipped | own
    design = _design(files, settings, report)
    files = {name: file for name, file in files.items() if not name.startswith(DESIGNS)} | design
    file = files.pop(MEASUREMENTS)
    read = document.from_bytes(file.path, file.content, "design")
    report.extend(read.report)
    check_colours(read, report)
    measurements = dict(_shipped_measurements())
    for key in measurements.keys() & read.values.keys():
        given = read.values[key]
        measurements[key] = measurements[key] | given if isinstance(given, dict) else given
    return Templates(dict(sorted(files.items())), measurements)
