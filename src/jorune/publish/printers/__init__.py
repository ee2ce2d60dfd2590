"""What each printer asks for, and fitting and checking its files."""
