"""A made-up language with no ASCII letters, in which any English that is left stands out."""

import re
import string

from babel.messages.mofile import write_mo

from tools.messages import DOMAINS, template

CODE = "xx"
_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)
# The same in every language: the games' names, rulings' ids, and what was typed or may be.
_UNTRANSLATED = re.compile(r"Olenon|Gerónimooo|\b[OGZ]\d+\b|(?<!\w)'[^']*'")


def disguised(text):
    parts = re.split(r"(\{[^}]*\})", text)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def compile_into(folder):
    (folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    for domain in DOMAINS:
        catalog = template(domain)
        for message in catalog:
            if message.pluralizable:
                message.string = tuple(map(disguised, message.id))
            elif message.id:
                message.string = disguised(message.id)
        with open(folder / CODE / "LC_MESSAGES" / f"{domain}.mo", "wb") as file:
            write_mo(file, catalog)


def english_in(text, allowed=()):
    """The English words in a text, apart from some that are allowed, such as notation."""
    words = re.findall(r"[A-Za-z]+", _UNTRANSLATED.sub("", text))
    return [word for word in words if word not in allowed]
