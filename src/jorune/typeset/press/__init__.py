"""What is done to a finished PDF: imposing, recolouring, reading it back, and drawing pictures."""
