"""A teacher's own choice of exercises, and challenges that are made on a table."""
