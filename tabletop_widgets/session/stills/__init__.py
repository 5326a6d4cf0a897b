"""Pictures and pages that are only read, and so need no kernel."""
