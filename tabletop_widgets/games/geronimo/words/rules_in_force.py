"""The rules of Gerónimooo!!! that apply to one game, with its settings written in."""

from collections.abc import Sequence

from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences, spelled

from ..rules.rules import Rules
from ..rules.state import card_count
from .rulebook import CENTER_RULES, MATCH_RULES, ZOMBIE_RULES


def _set_up(rules: Rules) -> str:
    size, boxed = divmod(len(rules.cards) - len(rules.grass), rules.players)
    return sentences(
        _(
            "The lemmings wait on Start. Twelve shuffled grass cards lead from there to the"
            " table's edge, every second one face up."
        ),
        _("Each player is dealt {cards}.", cards=card_count(size)),
        _("That leaves {cards} in the box, unseen.", cards=card_count(boxed)) if boxed else "",
    )


def _match(rules: Rules, who_starts: str) -> dict[str, str]:
    wins = spelled(rules.wins)
    return {
        "turbo-champion": _(
            "Race until somebody has won {count} races. That player is the turbo champion, and"
            " picks what to play next.",
            count=wins,
        ),
        "G15": sentences(
            _("Races are dealt afresh until a player has won {count}.", count=wins),
            who_starts if rules.players < 5 else "",
        ),
    }


def _exceptions(rules: Rules) -> dict[str, str]:
    """What a house rule adds to the other rules that it touches."""
    added: dict[str, str] = {}
    if rules.options["trigger_moves"] == "lander":
        added["move"] = added["Z6"] = _(
            "By house rule, a card in the path moves the lemming on it instead."
        )
        added["trigger"] = _("By house rule, a number card moves that same lemming again.")
    if rules.players == 5 and rules.options["stack_triggers"]:
        added["G2"] = _("By house rule, a zombie that joins another is an exception (Z5).")
    if not rules.options["safe_start"]:
        added["Z4"] = _("By house rule, it happens on Start too.")
        added["Z8"] = _("Lemmings infected by the same move or swap do not share it.")
        added["Z11"] = _("By house rule, white also goes past Start if a regular lemming is there.")
    return added


def _texts(rules: Rules, chosen: Sequence[Rule]) -> dict[str, str]:
    usual = {rule.id: rule.text for rule in chosen}
    texts = {"set-up": _set_up(rules), **_match(rules, usual["G15"])}
    texts |= {rule: sentences(usual[rule], text) for rule, text in _exceptions(rules).items()}
    if rules.players >= 4:
        texts["brain-change"] = _(
            "The player whose turn it is must trade identity cards with another player. The turn"
            " then ends."
        )
        texts["G8"] = _(
            "You must trade with another player, without looking at a hidden card. Everybody sees"
            " with whom; each side sees only the card that it gets."
        )
    if rules.players < 5:
        texts["G10"] = _(
            "Any grass card, even one under a lemming or the one just triggered, but not Start."
            " The old card joins your hand and nothing triggers. Only you see a face-down"
            " exchange. If your hand is empty, nothing happens."
        )
    return texts


def in_force(rules: Rules, chosen: Sequence[Rule]) -> list[Rule]:
    """`chosen` has each house rule's reading. Here is what depends on the players and races."""
    unused = [
        *(ZOMBIE_RULES if rules.players < 5 else ()),
        *(CENTER_RULES if rules.players >= 4 else ()),
        *(MATCH_RULES if rules.wins == 1 else ()),
    ]
    texts = _texts(rules, chosen)
    return [r._replace(text=texts.get(r.id, r.text)) for r in chosen if r.id not in unused]
