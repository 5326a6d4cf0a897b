"""A live class. Only `room.py` is light enough to be imported with the package."""
