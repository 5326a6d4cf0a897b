"""Code that the manual walks through. It is not part of the package."""
