"""The files under `templates/`: the shipped ones, with the book's own laid over them."""

from pathlib import Path

from jorune.diagnostics import BookError, Place, Report, quoted
from jorune.files import SHIPPED, shown
from jorune.load import folders, limits
from jorune.load.source import Source, decode, read_bytes
from jorune.text.names import closest

_TEXT = (".j2", ".js", ".css", ".html")


def _read(root: Path, report: Report) -> dict[str, tuple[str, bytes]]:
    files = {}
    for folder in folders.named(root, "templates"):
        for path in folders.walk(folder, root, report):
            try:
                content = read_bytes(path, limits.IMAGE_BYTES)
                if path.suffix in _TEXT:
                    content = decode(shown(path), content).text.encode()
            except BookError as error:
                report.extend(error.diagnostics)
            else:
                files[path.relative_to(folder).as_posix()] = shown(path), content
    return files


def _check_syntax(path: str, content: bytes, report: Report) -> None:
    from jinja2 import Environment, TemplateSyntaxError

    source = Source(path, content.decode())
    try:
        Environment().parse(source.text)
    except (TemplateSyntaxError, RecursionError) as error:
        place = source.place(getattr(error, "lineno", 1) - 1)
        remedy = "mend it, or delete it to use the shipped one"
        report.error(place, "template", f"this template can't be read: {error}"[:300], remedy)


def read_templates(root: Path, report: Report) -> dict[str, tuple[str, bytes]]:
    """Each file's path and content, by its name within `templates/`."""
    shipped = _read(SHIPPED, report)
    own = {} if root == SHIPPED else _read(root, report)
    for name, (path, text) in own.items():
        if name.endswith(".j2"):
            _check_syntax(path, text, report)
        used = name in shipped or any(name.encode() in content for _, content in own.values())
        if not used and name.endswith(_TEXT):
            guess = closest(name, shipped, 0.5)
            remedy = f"did you mean {quoted(guess)}?" if guess else "name it as the one it replaces"
            problem = "this replaces no shipped template, and no template names it"
            report.warn(Place(path), "skipped-file", problem, remedy)
    return dict(sorted((shipped | own).items()))
