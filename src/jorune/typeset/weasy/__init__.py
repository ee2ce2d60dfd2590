"""The only code that touches WeasyPrint. The rest of `typeset/` sees it through these types."""
