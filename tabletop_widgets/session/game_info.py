"""What a page is told once for each game: its rules and credits, and the page's own words."""

from tabletop_widgets.analysis.readings.figures import readings_of
from tabletop_widgets.analysis.readings.wording import known_figures
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.text.languages import languages
from tabletop_widgets.text.messages import page_words, spoken

from .wire import About, Choice, worded


def language_menu() -> list[Choice]:
    return [{"key": code, "label": name} for code, name in languages().items()]


def game_info(engine: AnyEngine) -> About:
    said = Words.of(engine)
    in_force = {rule.id: rule for rule in said.rules_in_force()}
    # The others come too, as a refusal may cite one: "There are no zombies with four players."
    rules = (in_force.get(rule.id, rule) for rule in engine.rulebook)
    told: About = {
        "name": engine.name,
        "title": engine.title,
        "credit": said.credit,
        "caveat": said.caveat(),
        "rules": [
            {
                "id": rule.id,
                "title": rule.title,
                "text": rule.text,
                "why": rule.reason,
                "source": rule.source,
                "keywords": engine.rulebook.keywords.get(rule.id, ""),
                "applies": rule.id in in_force,
                "figures": known_figures(type(engine), rule),
                "switch": bool(readings_of(type(engine), rule.id)),
            }
            for rule in rules
        ],
        "language": spoken(),
        "languages": language_menu(),
        "words": page_words(spoken()),
    }
    return worded(told)
