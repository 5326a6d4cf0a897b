"""Rules as data: the one source for annotations, the rules panel and the manual."""

import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from ..text.messages import _
from ..text.reading import tidy
from ..text.words import did_you_mean, quoted, sentences, with_commas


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
        return f"Rule: {self.title}" if self.printed else f"Ruling {self.id}: {self.title}"

    @property
    def source(self) -> str:
        """Where the rule comes from."""
        if self.printed:
            return f"Printed rule, rulebook section “{self.section}”"
        return f"Our ruling, where the rulebook section “{self.section}” leaves a gap"

    def __repr__(self) -> str:
        why = f" Why: {self.reason}" if self.reason else ""
        return f"{self.label}. {self.text}{why} ({self.source}.)"

    def _repr_html_(self) -> str:
        why = f" <em>Why:</em> {escape(self.reason)}" if self.reason else ""
        return (
            f"<p><strong>{escape(self.label)}.</strong> {escape(self.text)}{why}<br>"
            f"<small>{escape(self.source)}.</small></p>"
        )


def _key(name: str) -> str:
    return re.sub(r"[ _]", "-", tidy(name))


class Rulebook:
    """A game's rules in teaching order, found by id or title.

    >>> book = Rulebook(Rule("take", "Taking", "Take one or two stones.", section="Play"))
    >>> book["Taking"].id
    'take'
    """

    def __init__(self, *rules: Rule) -> None:
        self._rules = rules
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

    def __repr__(self) -> str:
        return "\n".join(f"{rule.id}: {rule.title}" for rule in self)

    def _repr_html_(self) -> str:
        return "".join(rule._repr_html_() for rule in self)
