"""Results for the worksheet of notebook 9. No learner wrote them."""

from pathlib import Path

MADE_UP_HAND_INS = Path(__file__).parent / "hand-ins"
