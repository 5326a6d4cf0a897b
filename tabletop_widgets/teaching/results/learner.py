"""Who is working at a table. js/offline/learners.js does the same for an exported page."""

from tabletop_widgets import limits
from tabletop_widgets.formats.results import Results
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text, tidy

from .gradebook import Gradebook
from .other_learners import same_name


def _read_name(typed: str) -> str:
    name = " ".join(free_text(typed, _("Your name"), limits.NAME_CHARS, lines=True).split())
    if not any(letter.isalnum() for letter in name):
        raise ValueError(
            _("Type your name first, so that your teacher knows whose results these are.")
        )
    return name


def _question(text: str, **choices: str) -> wire.Reply:
    """The page sends its command again, with the key of the one chosen."""
    return {"confirm": text, "choices": [{"key": k, "label": v} for k, v in choices.items()]}


def _is_it_yours(name: str) -> wire.Reply:
    if name:
        return _question(
            _("The work here is under the name {name}. Is it yours?", name=name),
            mine=_("Yes: change the name on it"),
            apart=_("No: keep it apart from mine"),
        )
    return _question(
        _("There is work here with no name on it. Is it yours?"),
        mine=_("Yes: put my name on it"),
        apart=_("No: keep it apart from mine"),
    )


class WhoIsWorking:
    """With `needed`, the work is to be handed in, and none is done until somebody has said.

    Each method that gives a reply has done its job, unless the reply is a question.
    """

    def __init__(self, gradebook: Gradebook, *, needed: bool = False) -> None:
        self.gradebook, self._needed = gradebook, needed
        self._shown = "" if needed else gradebook.read().name  # The name on this table's screen.
        self._formerly = ""  # The `owner` that this learner was, before their name changed.

    @property
    def asking(self) -> bool:
        """Also once another table has been handed on, since all in a folder share one file."""
        name = self.gradebook.read().name
        if name and not (self._shown or self._needed or self.gradebook.others.named("")):
            self._shown = name  # Their own work has been given a name, on another table.
        return not same_name(self._shown, name) or (self._needed and not name)

    def check(self) -> None:
        if self.asking:
            raise ValueError(_("Say who you are first, so that your work is kept as yours."))

    def _owner(self, name: str) -> str:
        return f"{self.gradebook.path or ''} {tidy(name)}"

    def status(self) -> wire.Who:
        asking, gradebook = self.asking, self.gradebook
        here = [gradebook.read(), *gradebook.others.all()] if asking or self._shown else []
        return {
            "name": self._shown,
            "owner": self._owner(self._shown),
            "formerly": self._formerly,
            "asking": asking,
            "known": [*dict.fromkeys(kept.name for kept in here if kept.name)],
        }

    def _has_work(self, name: str) -> bool:
        kept = self.gradebook.read()
        theirs = kept if same_name(kept.name, name) else self.gradebook.others.named(name)
        return bool(theirs and theirs.size)

    def _become(self, name: str, *, with_these: bool = False) -> None:
        self._formerly = self._owner(self.gradebook.read().name) if with_these else ""
        self.gradebook.hand_over(name, with_these=with_these)
        self._shown = self.gradebook.read().name

    def say(self, typed: str, choice: str) -> wire.Reply:
        """Somebody sits down. The choice "back" says that they have worked here before."""
        name = _read_name(typed)
        if not choice and self._has_work(name):
            namesake = _(
                "Somebody called {name} has worked here before. If that was not you, add your"
                " surname to your name.",
                name=name,
            )
            return _question(namesake, back=_("That was me"))
        if not choice and self._has_work(""):
            return _is_it_yours("")
        if choice == "mine":
            self.gradebook.hand_over("")
        self._become(name, with_these=choice == "mine")
        return {}

    def sign(self, typed: str, choice: str) -> wire.Reply:
        """Put a name on the work in hand, unless it turns out to be somebody else's."""
        self.check()
        name, kept = _read_name(typed), self.gradebook.read()
        if not choice and not same_name(name, kept.name):
            if self._has_work(name):
                both = _("{name} has other work here too. Is it all yours?", name=name)
                return _question(both, mine=_("Yes: put it together"))
            if kept.name and kept.size:
                return _is_it_yours(kept.name)
        if same_name(name, kept.name):
            self.gradebook.rename(name)
        self._become(name, with_these=choice != "apart")
        return {}

    def resume(self, other: Results, choice: str) -> wire.Reply:
        """Go on as the learner whom a file names."""
        self.check()
        kept = self.gradebook.read()
        if other.name and not same_name(other.name, kept.name):
            if kept.size and not choice:
                both = _(
                    "Those are the results of {name}. Is the work that is already here {name}'s"
                    " too?",
                    name=other.name,
                )
                return _question(both, mine=_("Yes: put it together"), apart=_("No: keep it apart"))
            self._become(other.name, with_these=choice == "mine")
        self.gradebook.take_in(other)
        return {}
