"""The name under which a browser keeps what is typed in answer to a question."""

import json
from weakref import WeakKeyDictionary
from zlib import crc32

from tabletop_widgets.session.frames import Frames, Viewpoint
from tabletop_widgets.text.messages import ENGLISH, speaking

from ..trial import ExerciseLike, Trial

_NAMES: WeakKeyDictionary[ExerciseLike, str] = WeakKeyDictionary()


def draft_name(trial: Trial) -> str:
    """It is made of what the learner sees, so it outlasts the kernel and gives no card away."""
    exercise, record = trial.exercise, trial.record
    if exercise not in _NAMES:
        with speaking(ENGLISH):
            script = Frames(record, Viewpoint(trial.seat, ENGLISH, False))
            script.catch_up()
            seen = [exercise.title, exercise.goal, *script.scene(record.tree.head).description]
        _NAMES[exercise] = f"{crc32(json.dumps(seen).encode()):x}"
    return _NAMES[exercise]
