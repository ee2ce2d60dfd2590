"""Files to a checked book or to diagnostics; statlines and tables in and out."""
