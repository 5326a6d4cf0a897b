"""The picture of the table, and what a tap on it means."""
