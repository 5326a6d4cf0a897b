"""Finds every message in the Python and the JavaScript, as gettext templates."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

PACKAGE = Path(__file__).parent.parent / "tabletop_widgets"
# A viewer is sent the whole of "page", so that the JavaScript can look words up.
DOMAINS = {
    "python": [("**.py", "python")],
    "page": [("**/vendor/**", "ignore"), ("**.js", "javascript")],
}


def template(domain: str) -> Catalog:
    catalog = Catalog(project="tabletop-widgets", charset="utf-8")
    options = {"**.js": {"parse_template_string": True}}
    for name, line, message, comments, context in extract_from_dir(
        PACKAGE, DOMAINS[domain], options, comment_tags=["Translators:"]
    ):
        catalog.add(message, None, [(name, line)], auto_comments=comments, context=context)
    return catalog
