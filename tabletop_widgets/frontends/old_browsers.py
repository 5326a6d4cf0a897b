"""What a browser is told if it is too old to unpack our pages."""

import json

from tabletop_widgets.text.messages import _, in_words

TOO_OLD = _(
    "This browser is too old for this page. Update it, or use another: Safari 16.4, Chrome 111,"
    " Firefox 121, or anything later."
)


def old_browser_script() -> str:
    """It goes before the page's own module, and is written so that any browser can read it."""
    return (
        'try{new DecompressionStream("deflate-raw")}catch(error){'
        f'document.getElementById("table").textContent={json.dumps(in_words(TOO_OLD))};'
        "window.stop()}"
    )
