"""Tonight's party and fights, for their cards and the GM's sheet."""
