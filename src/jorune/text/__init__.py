"""Facts as words and figures. Every phrase that reaches a page is in `locales/`."""
