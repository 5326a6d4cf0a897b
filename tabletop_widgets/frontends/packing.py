"""JSON, compressed for the page. js/link/packing.js is the other end."""

import json
import zlib


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pack(value: object) -> bytes:
    return zlib.compress(as_json(value).encode(), 9)
