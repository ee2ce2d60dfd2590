"""Breaking a galley into pages, with its pictures and footnotes in place and no wide gaps."""
