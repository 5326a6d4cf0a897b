"""All that is needed to add a game. docs/adding-a-game.md is the guide."""

from .drawing.parts import card, felt, text
from .engine.problems import Problems
from .engine.protocol import DEALER, Engine, Setting
from .engine.rulebook import Rule, Rulebook
from .engine.scene import Piece, Scene
from .engine.steps import Moment, Narration, Refusal
from .engine.trace import Trace
from .game import Game
from .text.reading import whole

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
