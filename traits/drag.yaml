name: Drag
origin: source
text: When it immobilizes a victim, it may haul them half its move.
ruling: The distance has no unit, because the source gives none for a move.
effects:
  - effect: drag
