"""Going over a finished round: on the table, and as a report in a notebook."""
