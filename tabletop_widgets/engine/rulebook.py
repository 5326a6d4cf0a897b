"""Rules as data: the one source for annotations, the rules panel and the manual."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.reading import free_text, tidy
from tabletop_widgets.text.words import did_you_mean, full_stop, quoted, sentences, with_commas

_WHY = _("Why:")


def two_ways(readings: str) -> str:
    """The reason for a ruling where the rulebook speaks, but could mean something else."""
    return sentences(_("The rulebook can be read two ways."), readings)


class Rule(NamedTuple):
    """One rule in our own words. A rule with a `reason` is our ruling, not printed text.

    >>> Rule("take", "Taking", "Take one or two stones.", section="Play").source
    'Printed rule, rulebook section “Play”'
    """

    id: str
    title: str
    text: str
    section: str
    reason: str = ""

    @property
    def printed(self) -> bool:
        """Whether the rulebook says this."""
        return not self.reason

    @property
    def label(self) -> str:
        """The rule's heading."""
        if self.printed:
            return _("Rule: {title}", title=self.title)
        return _("Ruling {id}: {title}", id=self.id, title=self.title)

    @property
    def source(self) -> str:
        """Where the rule comes from."""
        if self.printed:
            return _("Printed rule, rulebook section “{section}”", section=self.section)
        return _("Our ruling on the rulebook section “{section}”", section=self.section)

    def __repr__(self) -> str:
        why = [_WHY, self.reason] if self.reason else []
        return in_words(sentences(full_stop(self.label), self.text, *why)) + (
            f" ({in_words(full_stop(self.source))})"
        )

    def _repr_html_(self) -> str:
        why = f" <em>{html(_WHY)}</em> {html(self.reason)}" if self.reason else ""
        return (
            f"<p><strong>{html(full_stop(self.label))}</strong> {html(self.text)}{why}<br>"
            f"<small>{html(full_stop(self.source))}</small></p>"
        )


_WORDS = r"(?=([ぁ-鿿]{2}))([一-鿿])?|([一-鿿])|([^\W_ぁ-鿿]+)"
_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def _key(name: str) -> str:
    return re.sub(r"[ _]", "-", tidy(name))


def _words_of(text: str) -> list[str]:
    """Without accents. Japanese has no spaces, so it goes by pairs of letters, and by kanji."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", tidy(text)))
    found = re.findall(_WORDS, unicodedata.normalize("NFC", plain).translate(_AS_HIRAGANA))
    return [word for words in found for word in words if word]


class Rulebook:
    """A game's rules in teaching order, found by id or title.

    `keywords` has, by id, everyday words that should find a rule though its text lacks them.

    >>> book = Rulebook(Rule("take", "Taking", "Take one or two stones.", section="Play"))
    >>> book["Taking"].id
    'take'
    """

    def __init__(self, *rules: Rule, keywords: Mapping[str, str] = {}) -> None:
        self._rules = rules
        self.keywords = keywords
        self._named = {_key(r.title): r for r in reversed(rules)} | {_key(r.id): r for r in rules}
        self._named |= {rule.id: rule for rule in rules}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str | Rule) and self._find(name) is not None

    def _find(self, name: str | Rule) -> Rule | None:
        wanted = name.id if isinstance(name, Rule) else str(name)
        return self._named.get(wanted) or self._named.get(_key(wanted))

    def __getitem__(self, name: str | Rule) -> Rule:
        rule = self._find(name)
        if rule is None:
            wanted = name.id if isinstance(name, Rule) else str(name)
            ids = [rule.id for rule in self]
            raise ValueError(
                sentences(
                    _("There is no rule {name}.", name=quoted(wanted)),
                    did_you_mean(_key(wanted), ids),
                    _("The ids are: {ids}.", ids=with_commas(ids)),
                )
            )
        return rule

    def search(self, words: str) -> list[Rule]:
        """The rules that speak of these words, the best match first.

        >>> Geronimo.rules.search("tie")[0].id
        'G9'
        """
        asked = _words_of(free_text(words, _("A search"), limits.TYPED_CHARS))

        def weight(rule: Rule, word: str) -> int:
            fields = (rule.text, self.keywords.get(rule.id, ""), rule.title, rule.id)
            return sum(
                worth * any(w == word or (len(word) > 2 and w.startswith(word)) for w in found)
                for found, worth in zip(
                    map(_words_of, map(in_words, fields)), (1, 4, 3, 3), strict=True
                )
            )

        # A word counts for less the more rules have it, so that a whole question can be typed.
        # js/ui/panels/rules.js ranks in the same way, for a page with no kernel.
        scores = dict.fromkeys(self, 0.0)
        for word in dict.fromkeys(asked):
            weights = {rule: found for rule in self if (found := weight(rule, word))}
            for rule, found in weights.items():
                scores[rule] += found / len(weights)
        return sorted(filter(scores.get, self), key=scores.__getitem__, reverse=True)

    def __repr__(self) -> str:
        return "\n".join(f"{rule.id}: {in_words(rule.title)}" for rule in self)

    def _repr_html_(self) -> str:
        return "".join(rule._repr_html_() for rule in self)
