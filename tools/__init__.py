"""Jobs for maintainers, started by run.py."""
