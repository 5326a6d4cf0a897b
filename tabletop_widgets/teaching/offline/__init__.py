"""The course or a worksheet as one file that needs no kernel."""
