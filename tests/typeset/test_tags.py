"""What a screen reader finds in the reading PDF."""

import pikepdf
import pytest

from tests.publish.pages import png
from tests.publish.printed import build
from tests.support import creature, make_book

FILES = {
    "creatures/rat.yaml": creature("Ratte", shape="beast", habitat=["Moor"]),
    "chapters/moor.md": "# Moor\n\n![[IMG_0042.png]]\n\n![](IMG_0042.png)\n\n"
    "Siehe [**die** Ratte](../creatures/rat.yaml).\n\n| Wurf | Fund |\n|-|-|\n| 1 | Torf |\n",
    "chapters/IMG_0042.png": png(40, 30),
    "locales/de.yaml": "part.contents: Inhalt\n",
}
SETTINGS = "language: de\ncontents: [cover, contents, chapters/moor.md, creatures, key, indexes]\n"


@pytest.fixture(scope="module")
def pdf(tmp_path_factory):
    book = make_book(tmp_path_factory.mktemp("tags"), FILES, SETTINGS)
    build(book, "--only", "bestiary")
    return pikepdf.open(book / "build/bestiary.pdf")


def tags(pdf, *kinds):
    found = (one for one in pdf.objects if isinstance(one, pikepdf.Dictionary))
    return [one for one in found if one.get("/S") in kinds]


def test_its_metadata_has_its_title_and_standard(pdf):
    metadata = pdf.open_metadata()
    assert (metadata["dc:title"], metadata["pdfuaid:part"]) == ("Test Book", "1")


def test_every_figure_has_words_and_none_is_a_files_name(pdf):
    words = [str(figure.Alt) for figure in tags(pdf, "/Figure")]
    assert words.count("A picture") == 3 and not any("0042" in one for one in words)


def test_every_header_says_what_it_heads(pdf):
    assert {str(cell.A.Scope) for cell in tags(pdf, "/TH")} == {"/Row", "/Column"}
    for cell in tags(pdf, "/TD"):
        rows = [row for group in cell.P.P.P.K for row in group.K]
        assert any(one.S == "/TH" for row in rows for one in row.K)


def test_every_link_is_tagged_as_one(pdf):
    owners = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
    links = [link for page in pdf.pages for link in page.get("/Annots", ())]
    assert {str(owners[link.StructParent].S) for link in links} == {"/Link"}


def test_what_is_left_in_english_is_marked(pdf):
    languages = [str(span.get("/Lang", pdf.Root.Lang)) for span in tags(pdf, "/Span")]
    assert set(languages) == {"de", "en"}
