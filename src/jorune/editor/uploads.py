"""Making an uploaded picture fit for a book, and checking any upload just as the build would."""

import warnings
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ExifTags, Image, ImageOps

from jorune.diagnostics import NOWHERE, quoted
from jorune.editor.paths import FONT_SUFFIXES, PROFILE_SUFFIXES
from jorune.engine.refusal import Refusal
from jorune.load import limits
from jorune.load.assets.pictures import picture
from jorune.load.fonts import own_face
from jorune.load.settings.reader import read_profile
from jorune.rewrite.scaffold import file_id

MOST_PIXELS = 130_000_000
# Enough for a spread of the largest paper at 300 to the inch.
LONGEST_SIDE = 5400
QUALITY = 92
_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "PNG": ".png", "WEBP": ".webp", "GIF": ".gif"}
_FORMATS = "JPEG", "PNG", "WEBP", "GIF", "HEIF", "AVIF", "TIFF", "BMP"


def _converted(image: Image.Image) -> tuple[str, bytes]:
    """Return a suffix and content for an upright picture that says nothing of where it was made."""
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    is_lossless = image.has_transparency_data or image.format in ("PNG", "GIF", "BMP", "TIFF")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if image.mode.startswith("I"):  # sixteen bits of grey, which `convert` would clip
        image = image.point(lambda level: level / 257)
    upright = ImageOps.exif_transpose(image)
    plain = upright.convert("RGBA" if image.has_transparency_data else "RGB")
    plain.info, stream = {}, BytesIO()
    plain.save(stream, "PNG" if is_lossless else "JPEG", quality=QUALITY, icc_profile=profile)
    return ".png" if is_lossless else ".jpg", stream.getvalue()


def _as_a_picture(name: str, content: bytes) -> tuple[str, bytes]:
    from pillow_heif import register_heif_opener  # which is slow to load

    register_heif_opener()
    limit = f"{quoted(name)} is over the limit of {MOST_PIXELS // 10**6} megapixels; scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=_FORMATS)
            if (pixels := image.width * image.height) > MOST_PIXELS:
                raise Refusal(limit)
            tells_where = ExifTags.IFD.GPSInfo in image.getexif()
            if image.format in _SUFFIXES and pixels <= limits.IMAGE_PIXELS and not tells_where:
                return _SUFFIXES[image.format], content
            return _converted(image)
    except Image.DecompressionBombError:
        raise Refusal(limit) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        remedy = "save it as a JPEG or PNG picture, or as a TTF or OTF font"
        raise Refusal(f"{quoted(name)} is damaged, or is not a picture; {remedy}.") from None


def prepared(name: str, content: bytes) -> tuple[str, str, bytes]:
    """Return the book's folder for an upload, and its name and content. Raise if it is unfit."""
    suffix = Path(name).suffix.lower()
    if suffix not in (".svg", *FONT_SUFFIXES, *PROFILE_SUFFIXES):
        suffix, content = _as_a_picture(name, content)
    with TemporaryDirectory() as scratch:
        root, name = Path(scratch), file_id(Path(name).stem) + suffix
        (root / name).write_bytes(content)
        if suffix in FONT_SUFFIXES:
            own_face("text", name, root, NOWHERE)
        elif suffix in PROFILE_SUFFIXES:
            read_profile(name, root, NOWHERE)
        else:
            picture(name, [root], root, NOWHERE)
    return "fonts" if suffix in FONT_SUFFIXES else "art", name, content
