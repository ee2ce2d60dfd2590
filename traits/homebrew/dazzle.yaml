name: Dazzle
origin: original
text: In direct sun, whoever it immobilizes is blinded until a round after the grapple ends.
