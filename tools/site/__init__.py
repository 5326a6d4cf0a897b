"""Builds the site: the whole course on its front page, and the notebooks in JupyterLite."""
