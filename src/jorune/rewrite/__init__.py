"""The one way to change a user's file: set a value, start a file, or tidy one."""
