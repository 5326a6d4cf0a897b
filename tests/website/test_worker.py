"""The engine takes over from the first screen, and shares its folder with other tabs."""

from tests.support.tab import Tab


def solve(tab):
    tab.send("follow", fragment="exercise=olenon-out")
    tab.send("play", move="3 3")
    tab.send("play", move="1")
    return tab.results


def solved(results):
    return [id for id, one in results.exercises.items() if one.solved]


def test_work_from_the_first_screen_is_kept_once(tmp_path):
    work = solve(Tab(tmp_path / "first screen"))
    assert solved(work) == ["olenon-out"]
    once = Tab(tmp_path / "engine", work).results
    assert Tab(tmp_path / "engine", work).results.exercises == once.exercises == work.exercises


def test_it_takes_over_at_the_place_and_in_the_language(tmp_path):
    tab = Tab(tmp_path, place="exercise:geronimo/2", language="ja")
    assert (tab.status["course"]["place"], tab.about["language"]) == ("exercise:geronimo/2", "ja")


def test_work_goes_to_its_owner_after_another_tab_handed_the_device_on(tmp_path):
    work = solve(Tab(tmp_path / "first screen"))
    work.name = "Ana"
    other = Tab(tmp_path / "engine")
    for name in ("Ana", "Ben"):
        assert other.send("name", name=name)["who"]["name"] == name
    tab = Tab(tmp_path / "engine", work)
    assert (tab.results.name, solved(tab.results)) == ("Ben", [])
    tab.send("name", name="Ana", choice="back")
    assert solved(tab.results) == ["olenon-out"]
