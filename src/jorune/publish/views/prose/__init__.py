"""An author's text as HTML, with its links, pictures and tables."""
