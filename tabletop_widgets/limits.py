"""Bounds on input, far above real use. docs/files.md and docs/room.md list them."""

# In base64, a file this large still fits in one message, which Jupyter caps at 10 MiB.
FILE_BYTES = 7_500_000
# All of a game's notes, as a file holds them. The rest is room for its moves and deals.
NOTES_BYTES = 5_200_000
NESTING = 20
MOVES = 20_000
KEPT_GAMES = 1_000
# A link to the site, and the saved game in it once unpacked.
LINK_CHARS = 20_000
LINK_BYTES = 200_000
DECK_CARDS = 500
DECK_ROWS = 10_000
DECK_COLUMNS = 50
NAME_CHARS = 40
NOTE_CHARS = 2_000
NOTE_MARKS = 40
MARK_CHARS = 200
TYPED_CHARS = 10_000
SEED = 10**30
SIMULATED_GAMES = 1_000_000
# The ways that a move can go, past which `outcomes` samples.
COUNTED_WAYS = 100_000
# The ways that cards traded face down can lie, past which odds are refused.
TRACKED_WAYS = 5_000

# A round of Olenon can go on for ever (ruling O14), so bots stop here.
BOT_MOVES = 1_000
# A bot in a tournament: the longest limit for a move, its time to load, and what a move may print.
BOT_SECONDS = 86_400
BOT_LOADING_SECONDS = 10
BOT_PRINTED_CHARS = 100_000

# What a class hands in, in one folder or zip.
HAND_INS = 10_000
UNZIPPED_BYTES = 200_000_000
ZIP_DEPTH = 3

SHEET_ITEMS = 200
CHOICES = 12
# An exported exercise holds every line of play, and every selection at each turn of them.
EXPORTED_LINES = 500
EXPORTED_SELECTIONS = 20_000
MADE_TURNS = 6
# An exported demo holds every answer to each of its questions.
EXPORTED_QUESTIONS = 50
ANSWER_SELECTIONS = 4_000

# Puzzles from a learner's own games. js/offline has both figures too.
KEPT_MISTAKES = 30
MISTAKE_CHARS = 4_000

ROOM_GUESTS = 200
ROOM_SOCKETS = 500  # With those that have yet to give a code.
WRONG_CODES = 30  # At once, and then one a second.
GUEST_MESSAGE_BYTES = 16_384
GUEST_RATE = 20  # Messages a second, after a burst.
GUEST_BURST = 200
GUEST_MOVES = 2_000
GUEST_REMARKS = 100
GUEST_RESULTS_BYTES = 500_000
