"""Reading the fonts, colours and pictures out of a finished PDF, for its preflight."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

import pikepdf
from PIL import ImageMath

from jorune.typeset.measures import POINTS, SMALL_TEXT
from jorune.typeset.press.recolour import Pen, pens


@dataclass
class Survey:
    """The fonts, colours and pictures found in a PDF.

    Ink is a share of full cover, added up over the four inks.
    """

    fonts: set[str] = field(default_factory=set)
    missing_fonts: set[str] = field(default_factory=set)
    spaces: set[str] = field(default_factory=set)
    is_see_through: bool = False
    has_coloured_small_text: bool = False
    most_ink: float = 0
    pictures: set[tuple[int, int]] = field(default_factory=set)
    least_ppi: float = inf

    def walk(self, holder: Any, start: Pen) -> None:
        resources = holder.get("/Resources", {})
        self.is_see_through |= "/Group" in holder
        for instruction, pen in pens(holder, start):
            operator, operands = str(instruction.operator), instruction.operands
            self.is_see_through |= min(pen.fill_alpha, pen.stroke_alpha) < 1
            if operator in ("rg", "RG", "k", "K"):
                self.spaces.add("CMYK" if len(operands) == 4 else "RGB")
                ink = float(sum(operands)) if len(operands) == 4 else 0
                self.most_ink = max(self.most_ink, ink)
            elif operator in ("cs", "CS") and operands[0] != "/Pattern":
                self.spaces.add(str(operands[0])[1:])
            elif operator == "gs":
                mask = resources.ExtGState[operands[0]].get("/SMask")
                self.is_see_through |= isinstance(mask, pikepdf.Dictionary)
            elif operator == "Tf":
                self._font(resources.Font[operands[0]])
            elif operator in ("Tj", "TJ") and pen.points <= SMALL_TEXT:
                is_black = pen.fill and len(pen.fill) == 4 and not any(pen.fill[:3])
                self.has_coloured_small_text |= not is_black
            elif operator == "Do":
                self._drawn(resources.XObject[operands[0]], pen)

    def _font(self, font: Any) -> None:
        described = font.DescendantFonts[0] if "/DescendantFonts" in font else font
        keys = described.get("/FontDescriptor", {}).keys()
        is_embedded = font.Subtype == "/Type3" or any(key.startswith("/FontFile") for key in keys)
        (self.fonts if is_embedded else self.missing_fonts).add(str(font.get("/BaseFont", "")))

    def _drawn(self, drawn: Any, pen: Pen) -> None:
        if drawn.Subtype == "/Form":
            self.walk(drawn, pen)
            return
        self.least_ppi = min(self.least_ppi, int(drawn.Width) * POINTS / pen.scale)
        self.is_see_through |= "/SMask" in drawn
        space = str(drawn.ColorSpace).removeprefix("/Device")
        self.spaces |= {space} - {"Gray"}
        if drawn.objgen not in self.pictures and space == "CMYK":
            c, m, y, k = pikepdf.PdfImage(drawn).as_pil_image().split()
            inks = {"c": c, "m": m, "y": y, "k": k}
            total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **inks)
            self.most_ink = max(self.most_ink, total.getextrema()[1] / 255)
        self.pictures.add(drawn.objgen)
