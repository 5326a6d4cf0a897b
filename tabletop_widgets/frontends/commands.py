"""What every table in a notebook can be asked. Nothing here needs Jupyter."""

from tabletop_widgets.session import roles
from tabletop_widgets.session.command import by_name

# The package's one upward import: a challenge can be made on any table.
from tabletop_widgets.teaching.worksheets.make_challenge import Make

from .page import ExportPage

TABLE_COMMANDS = roles.OWNER | by_name(ExportPage, Make)
