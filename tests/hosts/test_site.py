"""The site's front page, on a phone, from a sub-folder of a static host."""

import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Olenon, load
from tabletop_widgets.lessons import Course, class_results
from tests.support.browser.axe import accessible
from tests.support.browser.hands import act, at_step, downloaded, more, play, press, settled
from tests.support.browser.screens import Watcher
from tests.support.browser.site import (
    kept_for_offline,
    opened,
    phone,
    play_to_the_end,
    ready,
    solve_the_first_exercise,
)

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
ENGINE = "/wasm-"


@pytest.fixture
def page(browser):
    with phone(browser) as page:
        yield page
    assert [error for error in page.errors if "Failed to load resource" not in error] == []


def done(table, count):
    expect(table.locator(".tt-chapter").first).to_contain_text(f"{count} of")


def make_a_move(table):
    act(table, "visit", "game:olenon")
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_attached()
    settled(table)


@pytest.mark.parametrize("offline", [False, True])
def test_a_whole_game_and_its_review(site, page, offline):
    table = ready(opened(page, site.url))
    if offline:
        kept_for_offline(page)
        site.dropped.append("/")
        table = ready(opened(page, site.url))
    act(table, "visit", "game:olenon")
    watch = Watcher(table, "phone")
    play_to_the_end(table)
    watch.look("the ending")
    table.locator(".tt-actions [data-act=review]").click()
    expect(table.locator("progress")).to_be_visible()
    table.press("Home")  # The page answers while the engine searches.
    at_step(table, 0)
    expect(table.locator(".tt-chart")).to_be_visible(timeout=120_000)
    watch.look("the review")
    assert watch.complaints == {}


def test_exercises_work_without_the_engine_and_a_failed_download_is_tried_again(site, page):
    site.dropped.append(ENGINE)
    table = opened(page, site.url)
    solve_the_first_exercise(table)
    table.locator('[data-arg="demo:olenon"]').click()
    expect(table.locator(".tt-waiting-card")).to_contain_text("could not be loaded")
    accessible(page)
    site.dropped.clear()
    press(table, "Try again")
    expect(table.locator(".tt-waiting-card")).to_have_count(0, timeout=120_000)
    expect(table.get_by_role("note")).to_contain_text("Get rid of all your cards")
    act(table, "map")
    done(table, 1)


def test_a_first_screen_that_does_not_come_says_so(site, browser):
    site.dropped.append(".bin")
    with phone(browser, locale="es") as page:
        page.goto(site.url)
        expect(page.get_by_role("alert")).to_contain_text("No se")
        site.dropped.clear()
        page.get_by_role("button").click()
        expect(page.locator(".tt-map")).to_contain_text("Tus resultados")


def test_two_tabs_lose_nothing(site, page):
    first, second = (ready(opened(tab, site.url)) for tab in (page, page.context.new_page()))
    solve_the_first_exercise(first)
    second.page.goto(f"{site.url}#exercise=olenon-out")
    play(second, "hand:1:3", "hand:1:3")
    settled(second)
    play(second, "hand:1:1")
    expect(second.locator(".tt-good")).to_contain_text("Solved")
    make_a_move(first)
    turns = first.locator(".tt-turn").count()
    table = ready(opened(page.context.new_page(), site.url))
    done(table, 2)
    act(table, "visit", "game:olenon")
    table.locator("[data-act=resume]").click()
    expect(table.locator(".tt-turn")).to_have_count(turns)


def later_release(site, folder):
    """The same site with another script for its worker, and a title that tells them apart."""
    shutil.copytree(site.folder / "course", folder / "course")
    shutil.copy(site.folder / "service-worker.js", folder)
    (old,) = folder.glob("course/worker-*")
    packed, size = gzip.compress(gzip.decompress(old.read_bytes()) + b"\n"), old.stat().st_size
    old.unlink()
    (folder / "course/worker-later.bin").write_bytes(packed)
    text = (site.folder / "index.html").read_text(encoding="utf-8")
    text, count = re.subn(
        rf'{old.name}",\s*"bytes":\s*{size}', f'worker-later.bin","bytes":{len(packed)}', text
    )
    assert count == 1
    (folder / "index.html").write_text(text.replace("<title>", "<title>Later ", 1), "utf-8")
    return folder


def test_a_new_release_replaces_the_old_whole_and_keeps_the_work(site, page, tmp_path):
    table = ready(opened(page, site.url))
    solve_the_first_exercise(table)
    make_a_move(table)
    kept_for_offline(page)
    site.folder = later_release(site, tmp_path)
    for dropped, later in (("worker-later", True), ("/", False), ("none", True), ("/", True)):
        site.dropped[:] = [dropped]
        table = opened(page, site.url)
        assert page.title().startswith("Later") == later
        done(table, 1)
        if dropped != "worker-later":
            act(ready(table), "visit", "game:olenon")
            expect(table.locator("[data-act=resume]")).to_be_visible()
            kept_for_offline(page)
    kept = "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map(k => k.url))"  # noqa: E501
    assert [url.rpartition("/")[2] for url in page.evaluate(kept) if "worker-" in url] == [
        "worker-later.bin"
    ]


def test_results_and_games_move_to_and_from_the_notebooks(site, page, browser, tmp_path):
    table = ready(opened(page, site.url))
    solve_the_first_exercise(table)
    press(table, "Your results")
    table.get_by_label("Name").fill("Ana")
    with page.expect_download() as download:
        press(table, "Download my results")
    download.value.save_as(tmp_path / "in" / "ana.json")
    assert [(row["name"], row["solved"]) for row in class_results(tmp_path / "in").learners] == [
        ("Ana", 1)
    ]
    Course(tmp_path / "my-results.json").resume(tmp_path / "in" / "ana.json")
    game = Olenon(seed=3).autoplay("greedy")
    game.show(seat=1).close()  # So that its file says who sits where.
    game.save(tmp_path / "game.json")
    with phone(browser) as other:
        table = ready(opened(other, site.url))
        press(table, "Your results")
        table.locator("[type=file]").set_input_files(tmp_path / "my-results.json")
        expect(table).to_contain_text("Your earlier results are back")
        table = ready(opened(other, site.url))
        done(table, 1)
        act(table, "visit", "game:olenon")
        press(table, "More")
        table.locator("[type=file]").set_input_files(tmp_path / "game.json")
        expect(table.locator(".tt-turn").nth(20)).to_be_attached()
        assert load(downloaded(table, "Download the game")).transcript() == game.transcript()


def test_a_link_brings_another_phone_to_the_step_and_no_server_sees_it(site, page, browser):
    table = ready(opened(page, site.url))
    make_a_move(table)
    table.press("Home")
    table.press("ArrowRight")
    at_step(table, 1)
    more(table, "Copy link")
    expect(table.locator(".tt-tip")).to_contain_text("the hidden ones too")
    accessible(page)
    press(table, "This game, at this step")
    link = table.get_by_label("Link", exact=True).input_value()
    with phone(browser) as other:
        theirs = ready(opened(other, link))
        at_step(theirs, 1)
        for where in (".tt-turn", ".tt-annotation"):
            expect(theirs.locator(where)).to_have_text(table.locator(where).all_text_contents())
        expect(ready(opened(other, link[:-40]))).to_contain_text("This link is damaged")
        other.goto(site.url + "#exercise=<img src=x>")
        expect(theirs).to_contain_text("<img src=x>")
    assert [path for path in site.asked if "game=" in path or path.endswith("/x")] == []


def test_it_can_be_added_to_a_home_screen(site, page):
    opened(page, site.url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    for icon in manifest["icons"]:
        width = page.evaluate(
            "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width",
            icon["src"],
        )
        assert icon["sizes"] == f"{width}x{width}"
