"""Updates as bytes. js/link/packing.js is the other end."""

import json
import zlib
from collections.abc import Mapping

_WINDOW = 32768  # As far as deflate can look back.


class Packer:
    """An update is much like those before it, so they are its dictionary, back to a whole one.

    zlib writes the dictionary's checksum first, by which a page can tell that it missed some.
    """

    def __init__(self) -> None:
        self._recent = b""

    def pack(self, update: Mapping[str, object]) -> bytes:
        text = json.dumps(update, ensure_ascii=False, separators=(",", ":")).encode()
        recent = b"" if update.get("whole") else self._recent
        self._recent = (recent + text)[-_WINDOW:]
        deflater = zlib.compressobj(zdict=recent) if recent else zlib.compressobj()
        return deflater.compress(text) + deflater.flush()
