"""A user's program, written against release b8af5d1, and the files that it saved.

A failure here is a broken promise: a stored file, a seed's deal, or a name that the manual showed.
The files and brink.py never change. Wording, markup, the order of a value's fields, the kinds of
steps, and the choices of the search bot and of drills are left free.
"""
