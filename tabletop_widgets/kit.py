"""All that is needed to add a game. docs/adding-a-game.md is the guide."""

from .analysis.coach.advice import Advice, Coaching
from .analysis.coach.reasons import Reasons
from .analysis.encoding import Encoding
from .analysis.examples.shrinking import Shrinking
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
from .teaching.course.chapter import Chapter, Chapters, Stage
from .teaching.course.drills import Drills
from .teaching.feedback.explanations import AnswerPicks, Explanations, Miss
from .teaching.feedback.replay import Replay
from .text.reading import whole

__all__ = [
    "DEALER",
    "Advice",
    "AnswerPicks",
    "Board",
    "Chapter",
    "Chapters",
    "Coaching",
    "Drills",
    "Editing",
    "Encoding",
    "Engine",
    "Example",
    "Explanations",
    "Field",
    "Game",
    "Miss",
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
    "Replay",
    "Rule",
    "Rulebook",
    "Scene",
    "Setting",
    "Setup",
    "Shrinking",
    "Stage",
    "TableTalk",
    "Trace",
    "Words",
    "card",
    "felt",
    "text",
    "whole",
]
