"""Pictures as scanners and drawing programs save them, with the guards still in place."""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from jorune import load_book
from tests.support import RAT, codes, creature, make_book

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


def photograph(kind):
    stream, exif = BytesIO(), Image.Exif()
    exif[0x013B], exif[0x0112] = "Zqartist", 6
    exif.get_ifd(0x8825)[2] = 51.0, 30.0, 0.0
    (notes := PngInfo()).add_text("Author", "Zqauthor")
    more = {"comment": "Zqcomment", "xmp": b"Zqxmp", "pnginfo": notes}
    Image.new("RGB", (8, 4), "red").save(stream, kind, exif=exif, **more)
    return f"data:image/{kind.lower()};base64,{b64encode(stream.getvalue()).decode()}"


def test_an_svg_keeps_only_what_draws_it(tmp_path):
    photographs = "".join(f'<image href="{photograph(x)}"/>' for x in ("JPEG", "PNG", "WEBP"))
    svg = f"""<?xml version="1.0"?><!-- Zq --><?editor Zq?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:e="http://example.org/e" viewBox="0 0 4 3"
      xmlns:xlink="http://www.w3.org/1999/xlink" e:path="C:/Zq" content="Zq" data-name="Zq">
      <title>Zq</title><desc>Zq</desc><metadata>Zq</metadata><metadata>Zq</metadata>
      <e:note>Zq</e:note>
      <style>/* Zq */ .off {{display: none}} .on {{fill: url(#wash)}}</style>
      <defs><text id="spare">Zq</text>
      <linearGradient id="wash"><stop offset="1"/></linearGradient></defs>
      <g id="Zq" e:label="Zq" style="display:none"><text>Zq</text><circle id="dot" r="1"/></g>
      <g class="off"><text style="display:inline">Zq</text></g><text opacity="0">Zq</text>
      <g visibility="hidden"><text>Zq</text><text visibility="visible">Here</text></g>
      <flowRoot><flowPara>Zq</flowPara></flowRoot>Zq
      <text class="on">The <tspan display="none">Zq</tspan>old <tspan>mill</tspan>.</text>
      <use xlink:href="#dot"/>{photographs}
    </svg>"""
    book = make_book(tmp_path, {"creatures/rat.yaml": creature(image="a.svg"), "a.svg": svg})
    drawing = load_book(book).creatures["rat"].image.drawing.decode()
    rasters = [b64decode(one) for one in re.findall(r'base64,([^"]*)', drawing)]
    assert "Zq" not in re.sub(r'base64,[^"]*', "", drawing) and len(rasters) == 3
    for raster in rasters:
        image = Image.open(BytesIO(raster))
        assert b"Zq" not in raster and (image.size, dict(image.getexif())) == ((8, 4), {0x0112: 6})
    root = ElementTree.fromstring(drawing)
    texts = ["".join(one.itertext()) for one in root.findall(".//{*}text")]
    assert texts == ["Here", "The old mill."] and root.find(".//{*}stop") is not None
    assert [one.get("id") for one in root.iter() if one.get("id")] == ["wash", "dot"]
