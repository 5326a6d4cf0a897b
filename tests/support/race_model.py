"""A second, naive telling of one turn of the race, in which any one rule can be left out.

It follows the house rules that the position names.
"""

SYNONYMS = {"Z5": "zombie-stack", "Z7": "zombie-fall", "Z4": "infection", "G7": "position-change"}


def places_after(position, card, without=None):
    without = SYNONYMS.get(without, without)
    places, zombies = dict(position["lemmings"]), position["zombies"]
    if card == "position":
        return _swapped(places, without)
    if card == "approach":
        return _approached(places, zombies, without, position.get("safe_start", True))
    cards = dict(enumerate(position["path"], 1)) | dict(enumerate(position["graveyard_path"], -4))
    moved, colour = set(), card[:-2]
    lander, spent = position.get("trigger_moves") == "lander", set()
    while without != "move":
        if without == "Z6" and colour in zombies:
            colour = "white"
        at = places[colour] = _landing(places, zombies, colour, int(card[-2:]), without)
        met = {other in zombies for other, place in places.items() if place == at}
        stacked = colour in zombies and [*places.values()].count(at) > 1
        excused = position.get("stack_triggers") and stacked and colour in moved and at not in spent
        spent |= {at} if excused else set()
        if (
            at not in cards
            or (at < 0 and without in ("Z2", "graveyard"))
            or (len(met) == 2 and without != "infection")
            or (colour in moved and without != "G2" and not excused)
            or without == "trigger"
            or (without == "G3" and cards[at].startswith("?"))
            or (without == "zombie-stack" and stacked)
        ):
            break
        moved.add(colour)
        card = cards[at].lstrip("?")
        colour = colour if without == "G1" or lander else card[:-2]
        if without in ("G1", "G2") and len(moved) > 1:
            without = None
    return places


def _landing(places, zombies, colour, steps, without):
    origin, way = places[colour], 1 if steps > 0 else -1
    others = {place for other, place in places.items() if other != colour}
    blocking = {p for c, p in places.items() if c != colour and c not in zombies and p > 0}
    if without == "infection":
        blocking = {place for place in others if place > 0}
    at = origin + steps
    if without == "G4":
        at += way * sum(place in others for place in range(origin + way, at, way))
    floor = 0 if origin >= 0 and (without != "Z2" or colour not in zombies) else -5
    if at <= floor and without == {0: "start", -5: "graveyard"}[floor]:
        return origin if floor in others else at
    slides = without != "slide" and (colour not in zombies or without == "infection")
    while slides and at in blocking:
        at += way
    if at >= (12 if without == "G5" else 13):
        return -5 if colour in zombies and without != "zombie-fall" else 13
    return max(at, floor)


def _swapped(places, without):
    racing = [colour for colour, place in places.items() if place >= 0 or without == "Z10"]
    first, last = max(racing, key=places.get), min(racing, key=places.get)
    swap = {first: places[last], last: places[first]}
    return places if without == "position-change" else places | swap


def _approached(places, zombies, without, safe_start):
    regular = [place for colour, place in places.items() if colour not in zombies]
    at = min(regular, key=lambda place: (abs(place - places["white"]), -place)) - 1
    while (at > 0 or not safe_start) and at in regular and without != "Z11":
        at -= 1
    return places if without == "zombie-approach" else places | {"white": at}
