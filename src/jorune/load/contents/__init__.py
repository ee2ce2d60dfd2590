"""The book's `contents`: its chapters, and the statlines that they quote."""
