"""One module for each kind of thing that a build makes."""
