"""Joining the PDFs of a document's portions, with their links, bookmarks and tags."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem

from jorune.typeset.measures import POINTS
from jorune.typeset.pages import saved

# What a portion's first page is, from 0, its bookmarks and its PDF.
DrawnPortion = tuple[int, list[list[Any]], bytes]


def _destination(pdf: pikepdf.Pdf, pages: Sequence[Any], page: int, inches_down: float) -> Any:
    top = float(pages[page].TrimBox[3]) - inches_down * POINTS
    return Array([pages[page], Name.XYZ, 0, round(top, 2), 0])


def _share_pictures(pages: Sequence[Any], known: dict[str, Any]) -> None:
    """Keep one copy of a picture that several portions draw alike, as a background is."""
    drawn = pages[0].Resources.get("/XObject", {})
    for name in list(drawn.keys()):
        if drawn[name].get("/Subtype") == Name.Image and name.startswith("/i"):
            drawn[name] = known.setdefault(name, drawn[name])


def _join_tags(pdf: pikepdf.Pdf, root: Any, pages: Sequence[Any]) -> None:
    """Hang a portion's tags under the first portion's, numbering on from where those stop."""
    whole = pdf.Root.StructTreeRoot
    document, numbers = whole.K[0], whole.ParentTree.Nums
    offset = len(numbers) // 2
    for tag in root.K[0].K:
        tag.P = document
        document.K.append(tag)
    for index, entry in enumerate(root.ParentTree.Nums):
        numbers.append(entry if index % 2 else entry + offset)
    for page in pages:
        page.StructParents += offset
        for link in page.get("/Annots", ()):
            if "/StructParent" in link:
                link.StructParent += offset


def _add_bookmarks(pdf: pikepdf.Pdf, pages: Sequence[Any], parts: Sequence[DrawnPortion]) -> None:
    with pdf.open_outline() as outline:
        outline.root.clear()
        open_levels: list[tuple[int, list[OutlineItem]]] = [(0, outline.root)]
        for first, bookmarks, _ in parts:
            for page, level, label, inches in bookmarks:
                open_levels = [pair for pair in open_levels if pair[0] < level]
                item = OutlineItem(label, _destination(pdf, pages, first + page, inches))
                open_levels[-1][1].append(item)
                open_levels.append((level, item.children))


def joined(parts: Sequence[DrawnPortion], anchors: Mapping[str, tuple[int, float]]) -> bytes:
    """Return one PDF of them all. The first portion gives its title and its language."""
    pdf, *others = (pikepdf.open(BytesIO(content)) for _, _, content in parts)
    pages, pictures = [page.obj for page in pdf.pages], dict[str, Any]()
    _share_pictures(pages, pictures)
    for other in others:
        for page in other.pages:
            pdf.pages.append(page)
        added = [page.obj for page in pdf.pages[len(pages) :]]
        _share_pictures(added, pictures)
        if "/StructTreeRoot" in other.Root:
            _join_tags(pdf, pdf.copy_foreign(other.Root.StructTreeRoot), added)
        pages += added
    places = ((name, _destination(pdf, pages, *anchors[name])) for name in anchors)
    ordered = sorted(places, key=lambda pair: bytes(pikepdf.String(pair[0])))
    pdf.Root.Names = Dictionary(Dests=Dictionary(Names=[x for pair in ordered for x in pair]))
    _add_bookmarks(pdf, pages, parts)
    return saved(pdf)
