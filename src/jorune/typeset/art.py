"""Scaling pictures to the size at which they are placed, never larger, and without metadata."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from jorune.typeset.measures import PRESS_PPI


class Use(NamedTuple):
    """The resolution and JPEG quality of a PDF's pictures, and whether it goes to a press."""

    ppi: int
    quality: int
    for_press: bool = False


class Purpose(Enum):
    """What a PDF is for, which sets how its pictures are saved."""

    READING = Use(200, 82)
    # A card's picture may be drawn half as large again as it is laid out.
    CARDS = Use(420, 82)
    PRINT_READY = Use(PRESS_PPI, 92)
    PRESS = Use(PRESS_PPI, 92, for_press=True)


# Line art gets this many times a photograph's pixels to the inch, and is saved without loss.
LINE_ART_GAIN = 2
WEB_QUALITY = 80
# The grey, out of 255, that a background must reach behind text; and the share of its width at
# each edge that is left as it is.
PALEST_NEEDED, BACKGROUND_EDGE = 200, 0.06


def upright_size(content: bytes) -> tuple[int, int]:
    """Return a picture's width and height in pixels, after its EXIF rotation."""
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(content))
        return image.size[::-1] if image.getexif().get(0x0112) in (5, 6, 7, 8) else image.size


def _in_srgb(image: Image.Image) -> Image.Image:
    """Convert an image to grey or sRGB, with alpha only if some of it is transparent."""
    if image.mode.startswith("I"):  # a 16-bit scan
        image = image.convert("I").point(lambda grey: grey / 257 + 0.5).convert("L")
    profile, alpha = image.info.get("icc_profile"), None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    if image.mode not in ("L", "CMYK"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    if profile and image.mode != "L":
        from PIL import ImageCms

        with suppress(OSError, ImageCms.PyCMSError):  # a damaged profile is as good as none
            own = ImageCms.ImageCmsProfile(BytesIO(profile))
            if "sRGB" not in (own.profile.profile_description or ""):
                srgb = ImageCms.createProfile("sRGB")
                image = ImageCms.profileToProfile(image, own, srgb, outputMode="RGB") or image
    if image.mode == "CMYK":
        image = image.convert("RGB")
    if alpha and alpha.getextrema()[0] != 255:
        image.putalpha(alpha)
    image.info.clear()
    return image


def _is_line_art(image: Image.Image) -> bool:
    """Return whether a few flat colours cover most of the image."""
    sample = image.resize((96, 96), Image.Resampling.NEAREST)
    counts = sorted((count for count, _ in sample.getcolors(96 * 96) or ()), reverse=True)
    return sum(counts[:8]) > 0.6 * 96 * 96


def _within(image: Image.Image, width: float) -> Image.Image:
    if (pixels := ceil(width)) >= image.width:
        return image
    size = pixels, max(1, ceil(pixels * image.height / image.width))
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)


def scaled(content: bytes, width: float) -> tuple[Image.Image, bool]:
    """Return a picture, upright and scaled down, and whether it is a photograph.

    A photograph is at most `width` pixels wide. Line art may be `LINE_ART_GAIN` times that.
    """
    share = min(1.0, width / upright_size(content)[0])
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(content))
        is_jpeg = image.format in ("JPEG", "MPO")
        if is_jpeg and image.mode == "L":  # a scan of line art, as often as not
            share, width = min(1.0, share * LINE_ART_GAIN), width * LINE_ART_GAIN
        image.draft(None, (ceil(image.width * share), ceil(image.height * share)))
        ImageOps.exif_transpose(image, in_place=True)
        plain = _in_srgb(image)
    is_photograph = is_jpeg or not _is_line_art(plain)
    return _within(plain, width if is_photograph else width * LINE_ART_GAIN), is_photograph


def flattened(image: Image.Image, behind: Image.Image) -> Image.Image:
    """Return a picture laid over another of its size, with nothing see-through."""
    if "A" not in image.getbands():
        return image.convert("RGB")
    behind.paste(image, mask=image.getchannel("A"))
    return behind


def as_background(image: Image.Image, shape: float) -> Image.Image:
    """Cut a picture to a page's shape, and pale it behind text that would be hard to read."""
    width = min(image.width, image.height * shape)
    image = ImageOps.fit(image, (max(1, round(width)), max(1, round(width / shape))))
    white = Image.new("RGB", image.size, "white")
    image = flattened(image, white.copy())
    edge = BACKGROUND_EDGE * image.width
    inside = edge, edge, image.width - edge, image.height - edge
    greys = sorted(image.convert("L").resize((100, 100), Image.Resampling.BOX, inside).tobytes())
    if (darkest := greys[len(greys) // 50]) >= PALEST_NEEDED:
        return image
    veil = Image.new("L", (200, round(200 / shape)))
    margin = round(200 * BACKGROUND_EDGE * 0.7)
    strength = round(255 * (PALEST_NEEDED - darkest) / (255 - darkest))
    veil.paste(strength, (margin, margin, veil.width - margin, veil.height - margin))
    veil = veil.filter(ImageFilter.GaussianBlur(1.5)).resize(image.size, Image.Resampling.BILINEAR)
    return Image.composite(white, image, veil)


def jpeg(image: Image.Image, quality: int) -> bytes:
    stream = BytesIO()
    image.save(stream, "JPEG", quality=quality, subsampling=0 if quality > 90 else 2)
    return stream.getvalue()


def for_the_web(content: bytes, longest_sides: Mapping[str, int]) -> dict[str, bytes]:
    """Return one picture at several sizes, each in the format that its file name asks for."""
    width, height = upright_size(content)
    across = width / max(width, height)
    largest, is_photograph = scaled(content, max(longest_sides.values()) * across)
    files = {}
    for name, pixels in longest_sides.items():
        is_largest = pixels == max(longest_sides.values()) and len(longest_sides) > 1
        image = largest if is_largest else _within(largest, pixels * across)
        if name.endswith(".jpeg"):
            files[name] = jpeg(image, WEB_QUALITY)
        else:
            stream = BytesIO()
            image.save(stream, "WEBP", lossless=not is_photograph, quality=WEB_QUALITY, method=2)
            files[name] = stream.getvalue()
    return files
