"""What holds for a whole book: its `book.yaml`, its own wording and its templates."""
