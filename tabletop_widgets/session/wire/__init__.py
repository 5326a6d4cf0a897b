"""The shapes that pass to the page. `python run.py refresh` writes them out for TypeScript.

Any text in them may be a message: `worded` puts it into the viewer's language on the way out.
"""

# ruff: noqa: F403 - one namespace, as in the TypeScript.
from .game import *
from .lesson import *
from .messages import *
from .offline import *
from .panels import *
from .room import *
