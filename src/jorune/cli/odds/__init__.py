"""`jorune odds`: one module for each question."""

COMMANDS = {
    "check": ("odds.check", "one opposed 2d6 check"),
    "round": ("odds.round", "one round of a grapple: the check, and each side's damage"),
    "fight": ("odds.fight", "how a whole grapple ends"),
    "ride": ("odds.ride", "breaking a mount"),
    "wrestle": ("odds.wrestle", "a contest under LotFP's d20 wrestling draft"),
}
