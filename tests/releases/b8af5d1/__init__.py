"""A user's program, written against release b8af5d1, and the files that it saved.

Nothing in this folder may change: if a test here fails, the product has broken a promise.
It uses public names only. It leaves free the wording, the markup, the format version that gets
written, the choices of the search bot and of drills, and the number of notebooks and exercises.
"""
