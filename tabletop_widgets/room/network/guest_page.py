"""The one page that a room serves. The server extension serves the same."""

from functools import cache

from tornado.web import RequestHandler

from tabletop_widgets.frontends.whole_page import script_hashes, whole_page
from tabletop_widgets.session.game_info import language_menu
from tabletop_widgets.text.languages import nearest
from tabletop_widgets.text.messages import ENGLISH, _, page_words, speaking


@cache
def _page(language: str) -> tuple[str, str]:
    words = {"language": language, "languages": language_menu(), "words": page_words(language)}
    only = script_hashes("guest-page.js")
    policy = (
        f"default-src 'none'; script-src {only}; style-src 'unsafe-inline'; img-src data:;"
        " connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    )
    return whole_page(_("Join the class"), "guest-page.js", words), policy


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
