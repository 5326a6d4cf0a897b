"""The table: commands in and frames out (plain Python), the widget, and exports."""
