"""An SVG with only what draws it, since the site and the PDFs carry its text to every reader."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from jorune.text.styles import Styles, is_invisible, is_not_drawn

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_PREFIXES = {f"{{{_XLINK}}}href": "xlink:href"} | {
    f"{{http://www.w3.org/XML/1998/namespace}}{name}": f"xml:{name}" for name in ("space", "lang")
}
_TEXTS = {"text", "tspan", "textPath", "tref"}
_DRAWN = _TEXTS | {
    "svg", "g", "a", "switch", "use", "image", "path", "rect", "circle", "ellipse", "line",
    "polyline", "polygon", "stop",
}  # fmt: skip
_ORIENTATION = 0x0112
_IN_AN_HREF = re.compile(r"(?s)()\A\s*data:image/\w+;base64,(.*)")
_IN_A_STYLE = re.compile(r"""(url\(\s*['"]?)data:image/\w+;base64,([^)'"]*)""", re.IGNORECASE)
_COMMENT = re.compile(r"(?s)/\*.*?(\*/|\Z)")
_NAMED = re.compile(r"#([^\s)'\";,{]+)")
# SVG's own attributes. Editors add others with no namespace, one of which holds a whole diagram.
_OWN_KEY = re.compile(
    r"id|class|style|lang|(xlink:)?href|xml:\w+|[cdfr]?[xy]|[xyk][1-4]|[dzr]|fr|width|height|points"
    r"|viewBox|preserve\w+|\w*[tT]ransform(-\w+)?|\w+Units|spreadMethod|offset|rotate|orient|side"
    r"|(path|text)Length|lengthAdjust|startOffset|method|spacing|path|ref[XY]|marker\w+|required\w+"
    r"|(fill|stroke|stop|font|text|clip|color|marker|mask|flood|lighting|baseline|glyph)(-[\w-]+)?"
    r"|\w+-(rendering|spacing|baseline|mode|order|effect|bidi)|mix-blend-mode|enable-background"
    r"|opacity|display|visibility|overflow|direction|filter|isolation|systemLanguage|in2?|result"
    r"|type|values|mode|operator|stdDeviation|radius|scale|[xy]ChannelSelector|baseFrequency|seed"
    r"|numOctaves|stitchTiles|tableValues|slope|intercept|amplitude|exponent|order|kernel\w+|divisor"
    r"|bias|target[XY]|edgeMode|surfaceScale|(diffuse|specular)\w+|azimuth|elevation|pointsAt[XYZ]"
    r"|limitingConeAngle"
)


def _bare_raster(found: re.Match[str]) -> str:
    """Return an embedded picture without its camera, its maker or its place."""
    from PIL import Image

    image, stream = Image.open(BytesIO(b64decode(found[2]))), BytesIO()
    kind, exif = str(image.format).replace("MPO", "JPEG"), Image.Exif()
    if turned := image.getexif().get(_ORIENTATION):
        exif[_ORIENTATION] = turned
    image.load()
    needed = image.info.keys() & {"transparency", "icc_profile"}
    image.info = {key: image.info[key] for key in needed}
    quality = "keep" if image.format == "JPEG" else 92
    profile = image.info.get("icc_profile")
    image.save(stream, kind, quality=quality, exif=exif if turned else b"", icc_profile=profile)
    return f"{found[1]}data:image/{kind.lower()};base64,{b64encode(stream.getvalue()).decode()}"


def _cleaned(key: str, text: str) -> str:
    if key.endswith("href"):
        return _IN_AN_HREF.sub(_bare_raster, text)
    return _IN_A_STYLE.sub(_bare_raster, _COMMENT.sub(" ", text))


def _tag(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


class _Cleaner:
    """A copier of an SVG's seen elements, and of whatever those name by its id."""

    def __init__(self, root: Element) -> None:
        sheets = ("".join(one.itertext()) for one in root.iter(f"{{{_SVG}}}style"))
        self.sheet = _COMMENT.sub(" ", "\n".join(sheets))
        self.styles, self.parents = Styles(self.sheet), {x: y for y in root.iter() for x in y}
        by_id = {one.attrib["id"]: one for one in reversed(list(root.iter())) if one.get("id")}
        self.kept, self.named = set[Element](), set(_NAMED.findall(self.sheet))
        used = re.findall(r"url\(\W*?#([^\s)'\"]+)", self.sheet)
        waiting, started = [root, *map(by_id.get, used)], set[Element]()
        while waiting:
            if (start := waiting.pop()) is not None and start not in started:
                started.add(start)
                for one in self._seen_in(start, is_start=True):
                    self.kept.add(one)
                    own = self._own(one).values()
                    names = {unquote(name) for text in own for name in _NAMED.findall(text)}
                    self.named |= names
                    waiting += map(by_id.get, names)
        self.holders = {above for one in self.kept for above in self._above(one)}

    def _above(self, element: Element) -> Iterator[Element]:
        while element in self.parents:
            yield (element := self.parents[element])

    def _own(self, element: Element) -> dict[str, str]:
        """Return the attributes that are SVG's own, and not an editor's."""
        named = ((_PREFIXES.get(key, key), text) for key, text in element.items())
        return {key: text for key, text in named if _OWN_KEY.fullmatch(key)}

    def _seen_in(
        self, element: Element, *, is_start: bool = False, is_veiled: bool = False
    ) -> Iterator[Element]:
        tag, style = _tag(element), self.styles.of(_tag(element), element.attrib)
        if _tag(self.parents.get(element, element)) == "clipPath":  # which clips however faint
            style = {**style, "opacity": "1"}
        is_drawn = tag in _DRAWN or tag.startswith("fe") or (is_start and "{" not in tag)
        # A stop or a filter's step counts whatever its style, and so does a gradient or a mask.
        is_styled = tag in _DRAWN - {"stop"}
        if not is_drawn or (is_styled and is_not_drawn(style)):
            return
        stays_veiled = is_veiled and style.get("visibility") != "visible"
        is_veiled = is_styled and (is_invisible(style) or stays_veiled)
        if not is_veiled:
            yield element
        for child in element:
            yield from self._seen_in(child, is_veiled=is_veiled)

    def copy(self, element: Element) -> Element:
        keys = {key: _cleaned(key, text) for key, text in self._own(element).items()}
        if keys.get("id") not in self.named:
            keys.pop("id", None)
        if not self.sheet:
            keys.pop("class", None)
        new = Element(_tag(element), keys)
        has_words = element in self.kept and any(
            _tag(one) in _TEXTS for one in (element, *self._above(element))
        )
        new.text = element.text if has_words else None
        for child in element:
            if child in self.kept or child in self.holders:
                new.append(self.copy(child))
            if has_words and len(new):
                new[-1].tail = (new[-1].tail or "") + (child.tail or "")
            elif has_words:
                new.text = (new.text or "") + (child.tail or "")
        return new


def only_what_draws(root: Element) -> bytes:
    """Return a checked SVG without comments, titles, editors' keys, hidden layers or metadata."""
    cleaner = _Cleaner(root)
    new = cleaner.copy(root)
    new.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    if cleaner.sheet:
        new.insert(0, sheet := Element("style"))
        sheet.text = _cleaned("style", cleaner.sheet)
    return tostring(new, "unicode").encode()
