name: Unfasten
origin: original
text: When it wins, it may undo a buckle or strap instead. One worn or carried thing falls off.
