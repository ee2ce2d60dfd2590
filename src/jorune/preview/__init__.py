"""The local server behind `jorune serve`."""
