"""The one page that a room serves. The server extension serves the same."""

import json
from base64 import b64encode
from functools import cache
from hashlib import sha256

from tornado.web import RequestHandler

from tabletop_widgets.frontends.assets import javascript
from tabletop_widgets.frontends.old_browsers import old_browser_script
from tabletop_widgets.session.about import language_menu
from tabletop_widgets.session.stills import document
from tabletop_widgets.text.languages import nearest
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import ENGLISH, _, page_words, speaking


@cache
def _page(language: str) -> tuple[str, str]:
    words = {"language": language, "languages": language_menu(), "words": page_words(language)}
    data = json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")
    check, script = old_browser_script(), javascript("guest-page.js")
    needs = _("This page needs JavaScript. Open it in a web browser, not in a preview.")
    body = (
        f'<main id="table"><p>{html(needs)}</p></main>'
        f'<script type="application/json" id="words">{data}</script>'
        f'<script>{check}</script><script type="module">{script}</script>'
    )
    hashes = (b64encode(sha256(code.encode()).digest()).decode() for code in (check, script))
    only = " ".join(f"'sha256-{each}'" for each in hashes)
    policy = (
        f"default-src 'none'; script-src {only}; style-src 'unsafe-inline'; img-src data:;"
        " connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    )
    return document(_("Join the class"), "body{margin:0}", body), policy


class GuestPage(RequestHandler):
    """The same for every room, and for none."""

    def get(self) -> None:
        wishes = (
            self.get_query_argument("language", ""),
            self.request.headers.get("Accept-Language", ""),
        )
        language = nearest(",".join(wishes)) or ENGLISH
        with speaking(language):
            page, policy = _page(language)
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.finish(page)
