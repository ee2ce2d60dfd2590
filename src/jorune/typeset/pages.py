"""Small changes to a finished PDF, made so that the same input gives the same bytes."""

from io import BytesIO

import pikepdf

from jorune.typeset.measures import POINTS


def saved(pdf: pikepdf.Pdf) -> bytes:
    """Return a PDF's bytes, which are the same each time for the same content."""
    stream = BytesIO()
    pdf.save(stream, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return stream.getvalue()


def as_form(page: pikepdf.Page) -> pikepdf.Object:
    """Return a page as a form to draw on other pages. The form outlasts the page itself."""
    form = page.as_form_xobject()
    form.write(form.read_bytes())
    return form


def overlay(pdf: pikepdf.Pdf, number: int, other: int, box: tuple[float, ...]) -> None:
    """Draw page `other` on page `number`, fitted into a box that is given in inches."""
    page, form, name = pdf.pages[number], as_form(pdf.pages[other]), pikepdf.Name("/Overlay")
    # All pages share one table of resources, and this one needs its own.
    resources = dict(page.Resources.items())
    forms = pikepdf.Dictionary({**dict(resources["/XObject"].items()), str(name): form})
    page.obj.Resources = pikepdf.Dictionary({**resources, "/XObject": forms})
    rectangle = pikepdf.Rectangle(*(side * POINTS for side in box))
    placing = page.calc_form_xobject_placement(form, name, rectangle, allow_expand=True)
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(b"\nQ\n" + placing)
    page.contents_coalesce()


def with_blank_pages(
    content: bytes, count: int, bare: bytes = b"", *, before_the_last: bool = False
) -> bytes:
    """Return a PDF with `count` blank pages added, at its end or before its last page.

    `bare` is a PDF of a right-hand and a left-hand page, to use in place of white ones.
    """
    if not count:
        return content
    pdf, sides = pikepdf.open(BytesIO(content)), bare and pikepdf.open(BytesIO(bare))
    boxes = {box: list(pdf.pages[-1].obj[box]) for box in ("/MediaBox", "/BleedBox", "/TrimBox")}
    for _ in range(count):
        at = len(pdf.pages) - before_the_last
        if isinstance(sides, pikepdf.Pdf):
            pdf.pages.insert(at, sides.pages[at % 2])
        else:
            nothing = pdf.make_stream(b"")
            empty = {"/Type": pikepdf.Name.Page, "/Resources": {}, "/Contents": nothing}
            pdf.pages.insert(at, pikepdf.Page(pikepdf.Dictionary(empty | boxes)))
    return saved(pdf)
