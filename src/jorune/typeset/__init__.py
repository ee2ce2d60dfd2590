"""HTML to PDF, and what is done to a PDF afterwards."""
