"""All that is needed to add a game. docs/adding-a-game.md is the guide."""

from .analysis.coach.advice import Advice, Coaching
from .analysis.coach.reasons import Reasons
from .analysis.encoding import Encoding
from .analysis.playouts import Playouts
from .drawing.shapes import card, felt, text
from .engine.parts import Board, Editing, Example, Repetition, Setup, TableTalk, Words
from .engine.problems import Problems
from .engine.protocol import DEALER, Engine, Reading, Setting
from .engine.rulebook import Rule, Rulebook
from .engine.scene import Field, Piece, Preview, Scene
from .engine.steps import Moment, Narration, Refusal
from .engine.trace import Trace
from .game import Game
from .parts import Parts
from .text.reading import whole

__all__ = [
    "DEALER",
    "Advice",
    "Board",
    "Coaching",
    "Editing",
    "Encoding",
    "Engine",
    "Example",
    "Field",
    "Game",
    "Moment",
    "Narration",
    "Parts",
    "Piece",
    "Playouts",
    "Preview",
    "Problems",
    "Reading",
    "Reasons",
    "Refusal",
    "Repetition",
    "Rule",
    "Rulebook",
    "Scene",
    "Setting",
    "Setup",
    "TableTalk",
    "Trace",
    "Words",
    "card",
    "felt",
    "text",
    "whole",
]
