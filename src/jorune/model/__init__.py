"""A checked book as frozen data: what is loaded, and what is published."""
