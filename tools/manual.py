"""The manual's rule pages, made from the same data as the table's rules panel."""

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.analysis.readings.wording import known_figures
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.game import Game, engine_of

from .strategy_page import strategy_page


def _rules_page(game: type[Game]) -> str:
    engine = engine_of(game)
    lines = [
        f"# {engine.title}: rules and rulings",
        "",
        f"<!-- `python run.py refresh` writes this from games/{engine.name}/words/rulebook.py. -->",
        "",
        Words.of_kind(engine).credit,
        "",
        "## Printed rules, in our own words",
        "",
        "| Id | Rule | Rulebook section |",
        "|---|---|---|",
        *(f"| `{r.id}` | **{r.title}.** {r.text} | {r.section} |" for r in game.rules if r.printed),
        "",
        "## Our rulings",
        "",
        "Each settles what the rulebook leaves unsaid, or says in a way that can be read two ways."
        " They are this project's answers, not the publisher's.",
        "",
        "| Id | Ruling | Why | Rulebook section |",
        "|---|---|---|---|",
        *(
            f"| `{r.id}` | **{r.title}.** {r.text} | {r.reason} | {r.section} |"
            for r in game.rules
            if not r.printed
        ),
        "",
        "## How often they come up",
        "",
        "A ruling comes up when a step cites it. The bots play at random, so people's games will"
        " differ. Once two games part their luck does too, so a reading that often changes the"
        " winner need not favour anybody. [`compare`](api.md#comparing-rules) says who gains,"
        " and takes other bots.",
        "",
        "| Id | Ruling | How often, and whether another reading matters |",
        "|---|---|---|",
        *(
            f"| `{r.id}` | {r.title} | {known_figures(engine, r)} |"
            for r in game.rules
            if not r.printed
        ),
        "",
        "## Settings and house rules",
        "",
        "| Keyword | Meaning | Default | Values |",
        "|---|---|---|---|",
        *(
            f"| `{s.name}` | {s.label} | `{s.default!r}` | {', '.join(map(repr, s.choices))} |"
            for s in engine.settings
        ),
    ]
    return "\n".join(lines) + "\n"


def generated_pages() -> dict[str, str]:
    rules = {f"docs/{engine_of(game).name}.md": _rules_page(game) for game in (Olenon, Geronimo)}
    return rules | {"docs/strategy.md": strategy_page()}
