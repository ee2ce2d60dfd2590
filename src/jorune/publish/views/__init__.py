"""What templates see: text and measures, ready to print."""
