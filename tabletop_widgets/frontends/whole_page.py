"""The HTML of a page that is all ours: an exported game, a one-file course, or a guest's page."""

from base64 import b64encode
from hashlib import sha256

from tabletop_widgets.session.stills.still import document
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _

from .assets import javascript
from .old_browsers import old_browser_script
from .packing import as_json


def whole_page(title: str, bundle: str, data: object, *, still: str = "", head: str = "") -> str:
    """The bundle reads `data` and draws the page, by way of js/ui/whole-page.js.

    `still` is HTML that can stand in for the page. With none, a browser that has no JavaScript, or
    is too old to unpack the data, says so.
    """
    main = f'<main id="table" aria-label="{html(title)}">'
    if still:
        body = f"{main}</main><noscript>{still}</noscript>"
    else:
        needs = _("This page needs JavaScript. Open it in a web browser, not in a preview.")
        body = f"{main}<p>{html(needs)}</p></main><script>{old_browser_script()}</script>"
    # With no "<" in it, nothing in the data can end its script element.
    text = as_json(data).replace("<", "\\u003c")
    body += (
        f'<script type="application/json" id="data">{text}</script>'
        f'<script type="module">{javascript(bundle)}</script>'
    )
    return document(title, "body{margin:0}", body, head)


def script_hashes(bundle: str) -> str:
    """The page's own scripts, as a Content-Security-Policy names them."""
    digests = (
        sha256(code.encode()).digest() for code in (old_browser_script(), javascript(bundle))
    )
    return " ".join(f"'sha256-{b64encode(digest).decode()}'" for digest in digests)
