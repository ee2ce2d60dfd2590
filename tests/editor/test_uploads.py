"""What becomes of a picture or a font that is dropped into the editor."""

from io import BytesIO

import pytest
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from jorune.diagnostics import BookError
from jorune.editor import uploads
from jorune.editor.uploads import prepared
from jorune.engine.refusal import Refusal
from tests.publish.pages import png
from tests.support import SVG


def photograph(kind, size=(64, 48), mode="RGB", **keys):
    register_heif_opener()
    Image.new(mode, size, "red").save(stream := BytesIO(), kind, **keys)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "kind", "size", "wanted"),
    [
        ("IMG_0412.HEIC", "HEIF", (64, 48), ("img-0412.jpg", (64, 48))),
        ("a.avif", "AVIF", (64, 48), ("a.jpg", (64, 48))),
        ("saved.jfif", "JPEG", (64, 48), ("saved.jpg", (64, 48))),
        ("misnamed.jpg", "PNG", (64, 48), ("misnamed.png", (64, 48))),
        ("scan.tif", "TIFF", (64, 48), ("scan.png", (64, 48))),
        ("big.jpg", "JPEG", (8160, 6144), ("big.jpg", (5400, 4066))),
    ],
)
def test_a_phones_photograph_is_taken(name, kind, size, wanted):
    folder, name, content = prepared(name, photograph(kind, size))
    image = Image.open(BytesIO(content))
    assert (folder, (name, image.size)) == ("art", wanted) and image.getpixel((9, 9))[0] > 240


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_photograph_is_upright_and_does_not_say_where_it_was_taken(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    image = Image.open(BytesIO(prepared("a", photograph(kind, exif=exif.tobytes()))[2]))
    assert image.size == (48, 64) and not image.getexif()


def test_a_picture_that_is_fit_keeps_its_bytes_and_one_that_is_see_through_stays_so():
    assert prepared("a.png", png(9, 9))[2] == png(9, 9)
    assert Image.open(BytesIO(prepared("a.tif", photograph("TIFF", mode="RGBA"))[2])).mode == "RGBA"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.svg", SVG.format("<script/>").encode()),
        ("a.png", png(9, 9)[:40]),
        ("a.heic", photograph("HEIF")[:-30]),
        ("a.ttf", b"x"),
        ("a.html", b"x"),
    ],
    ids=range(5),
)
def test_an_upload_is_checked_as_any_picture_or_font_is(name, content):
    with pytest.raises((BookError, Refusal)):
        prepared(name, content)


def test_too_many_pixels_are_refused_before_they_are_read(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_PIXELS", 80)
    with pytest.raises(Refusal, match="over the limit"):
        prepared("a.png", png(9, 9)[:-20])
