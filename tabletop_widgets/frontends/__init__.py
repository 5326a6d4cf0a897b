"""Where a session meets a screen: the widget, the one-file page, and their JavaScript."""
