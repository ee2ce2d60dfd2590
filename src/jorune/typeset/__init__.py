"""HTML to PDF, and what is done to a PDF afterwards. It knows nothing of books.

`portions.typesetter.typeset` is the way in, and `markup.py` has all that it asks of the HTML.
"""
