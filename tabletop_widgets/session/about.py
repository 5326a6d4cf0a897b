"""What a page is told once for each game: its rules and credits, and the page's own words."""

from ..engine import powers
from ..engine.protocol import AnyEngine
from ..text.messages import page_words, spoken
from .wire import About, worded


def about(engine: AnyEngine) -> About:
    said, keywords = powers.About.of(engine), powers.RuleKeywords.of(engine).by_rule
    return worded(
        About(
            {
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
                        "keywords": keywords.get(rule.id, ""),
                    }
                    for rule in powers.RulesInForce.of(engine).rules()
                ],
                "language": spoken(),
                "words": page_words(spoken()),
            }
        )
    )
