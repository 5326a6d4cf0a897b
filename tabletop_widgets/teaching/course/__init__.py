"""The chapters in order, and leading a table through them."""
