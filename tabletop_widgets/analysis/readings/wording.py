"""A ruling's figures in plain sentences, each with what it rests on."""

from tabletop_widgets.engine.parts import TableTalk
from tabletop_widgets.engine.protocol import AnyEngine, Setting
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences, with_commas, with_interval

from ..intervals import share
from .figures import Change, Figures, readings_of, shipped
from .paired_games import by_luck_alone, needed_for


def named(setting: Setting, choice: object) -> str:
    return _("{setting}: {value}", setting=setting.label, value=setting.name_of(choice))


def _digits(count: int, games: int) -> int:
    """Enough that a share is never rounded to none or to all."""
    nearest = min(count, games - count) / games
    return 0 if nearest >= 0.02 or not nearest else 1 if nearest >= 0.001 else 2


def _percent(count: int, games: int) -> str:
    return f"{count / games:.{_digits(count, games)}%}"


def _with_range(count: int, games: int) -> str:
    return with_interval(share(count, games), f".{max(1, _digits(count, games))}%")


def how_often(kind: type[AnyEngine], ruling: str, figures: Figures) -> str:
    steps = kind.narration.kinds.get(ruling)
    if not steps:
        return _("This ruling is not something that happens in play, so it is not counted.")
    if steps <= kind.narration.kinds.get(TableTalk.of_kind(kind).rule, set()):
        return _("This comes up only when people choose to talk. Bots never do.")
    games, count = figures["games"], figures["came_up"]
    basis = _("{count:,} games between random bots", count=games)
    needed = needed_for(kind, ruling)
    if settings := [named(s, needed[s.name]) for s in kind.settings if s.name in needed]:
        basis = _("{games} ({settings})", games=basis, settings=with_commas(settings))
    if count == games:
        return _("This came up in all of {games}.", games=basis)
    if count:
        return _("This came up in {share} of {games}.", share=_percent(count, games), games=basis)
    return _("This came up in none of {games}.", games=basis)


def verdict(change: Change, games: int) -> str:
    rate = change["flipped"] / games
    if not rate:
        return _("This reading did not change who won.")
    if rate < 0.02:
        return _("This reading seldom changes who wins.")
    if rate < 0.2:
        return _("This reading sometimes changes who wins.")
    return _("This reading often changes who wins.")


def evidence(change: Change, games: int) -> str:
    played = _(
        "Random bots played the same {games:,} deals both ways: {changed} went differently, and"
        " {flipped} had another winner.",
        games=games,
        changed=_with_range(change["changed"], games),
        flipped=_with_range(change["flipped"], games),
    )
    luck = by_luck_alone(change["unrelated"]) if change["flipped"] else ""
    return sentences(played, luck, _("Ranges are 95% intervals."))


def known_figures(kind: type[AnyEngine], rule: Rule) -> str:
    """What can be said with no game played, for a list of rules and a page with no kernel."""
    figures = shipped(kind).get(rule.id)
    if figures is None:
        return ""
    said, games = [how_often(kind, rule.id, figures)], figures["games"]
    for reading, change in zip(readings_of(kind, rule.id), figures["changes"], strict=False):
        flipped = _percent(change["flipped"], games)
        if len(figures["changes"]) == 1:
            said.append(
                _("The other reading changed the winner in {share} of the games.", share=flipped)
            )
        else:
            name = reading.setting.name_of(reading.choice)
            gaps = {"reading": name, "share": flipped}
            said.append(
                _("The reading “{reading}” changed the winner in {share} of the games.", **gaps)
            )
    return sentences(*said)
