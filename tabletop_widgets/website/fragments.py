"""A game in the part of an address that follows the #. docs/site.md has the format."""

import zlib
from base64 import b64decode, urlsafe_b64encode

from tabletop_widgets import limits
from tabletop_widgets.engine.record import Record
from tabletop_widgets.formats import saved_game
from tabletop_widgets.text.messages import _

DAMAGED = _("This link is damaged, or was cut short. Ask for it again.")


def check_length(fragment: str) -> str:
    if len(fragment) > limits.LINK_CHARS:
        raise ValueError(
            _(
                "A link holds at most {most:,} characters. Send a game that is larger as a file.",
                most=limits.LINK_CHARS,
            )
        )
    return fragment


def _too_large() -> ValueError:
    return ValueError(_("This game is too large for a link. Send it as a file."))


def packed(record: Record) -> str:
    """It is an ordinary saved game, so a link opens in every later release as a file does."""
    text = saved_game.dumps(record).encode()
    if len(text) > limits.LINK_BYTES:
        raise _too_large()
    return urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip("=")


def unpacked(text: str) -> Record:
    inflater = zlib.decompressobj()
    try:
        data = b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
        saved = inflater.decompress(data, limits.LINK_BYTES + 1)
    except (zlib.error, ValueError):
        raise ValueError(DAMAGED) from None
    if len(saved) > limits.LINK_BYTES:
        raise _too_large()
    if not inflater.eof:
        raise ValueError(DAMAGED)
    return saved_game.loads(saved)
