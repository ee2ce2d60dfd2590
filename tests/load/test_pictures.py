"""Pictures as scanners and drawing programs save them, with the guards still in place."""

from io import BytesIO

import pytest
from PIL import Image

from jorune import load_book
from tests.support import RAT, codes, make_book

INKSCAPE = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="90mm" height="60mm" '
    'inkscape:export-filename="C:\\art\\a.png"><defs><inkscape:path-effect only_selected="false"/>'
    '</defs><metadata id="m"/><rect id="a" width="9" height="2"/>MORE</svg>'
)
ILLUSTRATOR = (
    '<?xml version="1.0"?>\r\n<!-- Generator: Adobe Illustrator -->\r\n<!DOCTYPE svg PUBLIC '
    '"-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [\r\n'
    '\t<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">\r\n'
    '\t<!ENTITY st0 "fill:#f00;">ENTITY2\r\n]>\r\n'
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" viewBox="0 0 90 60"><switch>'
    '<foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>'
    '<g i:extraneous="self"><rect style="&st0;" width="9" height="2"/>MORE</g></switch>'
    '<i:pgf id="pgf"><![CDATA[eJzs]]></i:pgf></svg>'
)


def book_with(folder, content):
    return make_book(folder, {"creatures/rat.yaml": RAT + "image: a\n", "a": content})


def drawing(svg, more="", entity=""):
    return svg.replace("MORE", more).replace("ENTITY2", entity)


def grey_scan():
    stream = BytesIO()
    Image.new("I;16", (90, 60), 40_000).save(stream, "PNG")
    return stream.getvalue()


@pytest.mark.parametrize(
    "content",
    [drawing(INKSCAPE), drawing(ILLUSTRATOR), grey_scan()],
    ids=["inkscape", "illustrator", "16-bit grey"],
)
def test_a_picture_is_accepted(tmp_path, content):
    book = load_book(book_with(tmp_path, content))
    picture = book.creatures["rat"].image
    assert (picture.width, picture.height, book.warnings) == (90, 60, ())


@pytest.mark.parametrize(
    ("svg", "more", "entity", "code"),
    [
        (INKSCAPE, '<g onclick="1"/>', "", "bad-image"),
        (INKSCAPE, "<inkscape:x><script>1</script></inkscape:x>", "", "bad-image"),
        (INKSCAPE, '<image href="../b.png" xlink:href="#a"/>', "", "outside-book"),
        (INKSCAPE, '<g style="fill:url(b.svg)" inkscape:style=""/>', "", "outside-book"),
        (ILLUSTRATOR, "<foreignObject/>", "", "bad-image"),
        (ILLUSTRATOR, '<image href="&b;"/>', '<!ENTITY b "../b.png">', "outside-book"),
        (ILLUSTRATOR, "&b;", '<!ENTITY b "<script>1</script>">', "bad-image"),
        (ILLUSTRATOR, "&b;", '<!ENTITY b "&st0;&st0;">', "bad-image"),
        (ILLUSTRATOR, "&b;", '<!ENTITY b SYSTEM "book.yaml">', "bad-image"),
    ],
    ids=range(9),
)
def test_an_editors_marks_are_no_way_past_the_guards(tmp_path, svg, more, entity, code):
    assert codes(book_with(tmp_path, drawing(svg, more, entity))) == [code]
