name: Torch
text: A naked flame, carried into the grapple.
