"""The measures of print that every PDF shares. Lengths are in inches."""

POINTS = 72
BLEED = 0.125
PRESS_PPI = 300
MOST_INK = 2.4
# Text up to this many points must be in black ink alone.
SMALL_TEXT = 24
