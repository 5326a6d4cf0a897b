"""All that is needed to add a game. docs/adding-a-game.md is the guide."""

from .core.engine import DEALER, Engine, Setting
from .core.rulebook import Rule, Rulebook
from .core.scene import Piece, Scene
from .core.steps import Moment, Narration, Refusal
from .core.trace import Trace
from .core.typed import Problems, whole
from .drawing.parts import card, felt, text
from .game import Game

__all__ = [
    "DEALER",
    "Engine",
    "Game",
    "Moment",
    "Narration",
    "Piece",
    "Problems",
    "Refusal",
    "Rule",
    "Rulebook",
    "Scene",
    "Setting",
    "Trace",
    "card",
    "felt",
    "text",
    "whole",
]
