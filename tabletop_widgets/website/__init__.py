"""The whole course on a static site, with Python in a worker. js/site/ is the page's side."""
