"""The solver page in Chromium. Python's answers are the reference."""

import itertools
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from page_driver import DESKTOP, PHONE, Player, expect, launched

import wordindex
from wordindex.web.folder import render_page

EVERYDAY = ["the", "tea", "eat", "rate", "late", "stare", "crane", "there", "store", "pleats"]
EVERYDAY += ["quit", "quite", "tear", "treat", "letters", "rat"]
RARE = ["tare", "stere", "alerters"]
OFFENSIVE = ["tart"]
MARKUP = "</script><!--<img src=x onerror=alert(1)>"
BOARD = "str/eae/dlp"
on_both = pytest.mark.parametrize("device", ["phone", "desktop"])


@pytest.fixture(scope="module")
def players(chromium):
    """A tab for each device. Tests share them, since a new one is slow to start."""
    with launched(chromium) as browser:
        devices = {"phone": PHONE, "desktop": DESKTOP}
        yield {name: Player(browser.new_page(**device)) for name, device in devices.items()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def publish(site):
    """`publish(name, words, **build_options)` writes a page, and gives its address."""

    def write(name, words, title="Words", **options):
        index, page = site / f"{name}.widx", site / f"{name}.html"
        wordindex.build(words, index, profile="compact", **options)
        page.write_text(render_page(index.read_bytes(), title), encoding="utf-8")
        return page.as_uri()

    return write


@pytest.fixture(scope="module")
def english(publish):
    words = EVERYDAY + OFFENSIVE + RARE
    return publish(
        "english",
        {word: 1000 - place for place, word in enumerate(words)},
        lang="en",
        tags={"common": EVERYDAY + OFFENSIVE, "offensive": OFFENSIVE},
        definitions={"tea": "a hot drink", "pleats": "folds in cloth"},
    )


@pytest.fixture(scope="module")
def reference(english, site):
    with wordindex.open(site / "english.widx") as index:
        yield index


@pytest.fixture(scope="module")
def huge(publish):
    return publish("huge", map("".join, itertools.product("abcdefghij", repeat=5)))


@pytest.fixture
def visit(players):
    """`visit(address, device)` gives a Player. No page may report an error or fetch anything."""
    visits = []

    def open_page(address, device="phone"):
        player = players[device]
        player.errors.clear()
        player.requests.clear()
        visits.append((player, address.partition("#")[0]))
        # An address that differs only after its "#" would not load the page afresh.
        if player.page.url.partition("#")[0] == visits[-1][1]:
            player.page.evaluate("address => history.pushState(null, '', address)", address)
            player.page.evaluate("scrollTo(0, 0)")
            player.page.reload()
        else:
            player.page.goto(address)
        player.page.locator("#solver:visible, #failure:visible").wait_for()
        return player

    yield open_page
    for player, address in visits:
        assert player.errors == []
        fetched = {url.partition("#")[0] for url in player.requests if not url.startswith("blob:")}
        assert fetched == {address}


@pytest.fixture
def server(site):
    """The site's address over loopback, and the paths that it has been asked for."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            paths.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as host:
        threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}", paths
        host.shutdown()


@on_both
def test_each_game_answers_as_python_does(visit, english, reference, device):
    player = visit(english, device)
    shown = {"only": "common", "hide": "offensive"}
    for game, text, expected in [
        ("Rack", "TEAR?", reference.rack("tear?", **shown)),
        ("Pattern", "_t*e", reference.match("?t*e", **shown)),
        ("Bee", "taerls", reference.bee("taerls", **shown)),
        ("Reuse", "tear", reference.hunt("tear", **shown)),
    ]:
        player.go(game)
        player.type(text)
        expect(player.page.locator("#words")).to_have_attribute("aria-busy", "false")
        assert expected and sorted(player.words.all_text_contents()) == sorted(expected)
        assert player.fits_the_screen()


def test_over_loopback_only_the_page_is_fetched(visit, english, server):
    address, paths = server
    player = visit(f"{address}/english.html#rack?q=eta")
    player.sees(["tea", "eat"])
    player.word("tea").click()
    expect(player.page.locator("#definition")).to_have_text("a hot drink")
    assert paths == ["/english.html"]


def test_rare_and_offensive_words_wait_to_be_asked_for(visit, english):
    player = visit(english + "#pattern?q=t???")
    player.sees(["tear"])
    player.button("Show 1 rare").tap()
    player.sees(["tear", "tare"])
    player.page.get_by_text("Filters and order").tap()
    player.page.get_by_label("Show offensive words").tap()
    player.sees(["tear", "tart", "tare"])


def test_anagrams_blanks_and_filters(visit, english):
    player = visit(english + "#rack")
    player.type("ate")
    player.button("Type ?, for any letter").tap()
    player.page.get_by_label("Use every tile").tap()
    player.sees(["rate", "late", "tear"])
    expect(player.page.locator("#words u")).to_have_text(["r", "l", "r"])
    player.page.get_by_text("Filters and order").tap()
    player.page.get_by_label("Order").select_option("alpha")
    player.page.get_by_label("Ends with").fill("TE")
    player.sees(["late", "rate"])
    player.page.get_by_label("Without").fill("l")
    player.sees(["rate"])


def test_a_tap_chooses_the_centre_of_the_bee(visit, english):
    player = visit(english + "#bee?q=taerls")
    expect(player.word("stare")).to_be_visible()
    player.page.locator("#hive").get_by_text("l").tap()
    player.sees(["letters", "late"])
    player.button("Show 1 rare").tap()
    player.sees(["alerters", "letters", "late"])
    expect(player.page.locator("h3").first).to_contain_text("Pangrams")


def test_wordle_tiles_are_tapped_to_colour_them(visit, english):
    player = visit(english + "#wordle")
    player.type("crane")
    tiles = player.page.locator("#guesses button")
    for place in (1, 4, 4):
        tiles.nth(place).tap()
    player.sees(["there", "store"])
    expect(tiles.nth(4)).to_have_accessible_name("e: green, in place")
    player.word("there").tap()
    player.button("Guess it").tap()
    for place in (5, 8, 8):
        tiles.nth(place).tap()
    player.sees(["store"])
    assert player.address == "#wordle?q=crane+there&marks=-y--gy--gg"
    player.letters.fill("there")
    assert player.address == "#wordle?q=there&marks=y--gg"


@on_both
def test_a_grid_is_typed_and_its_words_are_traced_best_first(visit, english, reference, device):
    player = visit(english, device)
    player.page.get_by_label("Rows and columns").select_option("3×3")
    player.cell(1, 1).click()
    player.type("STrx")
    player.press("Backspace")
    player.type("eaedlp")
    found = reference.grid(BOARD, scoring="wordhunt", only="common", hide="offensive")
    found.sort(key=lambda result: (-result.score, reference.entry(result.word).rank))
    assert len(found) > 3
    for result in found[:4]:
        expect(player.chosen).to_have_text(result.word)
        expect(player.page.locator("#facts")).to_have_text(f"{result.score:,} points")
        assert player.path() == list(result.path)
        expect(player.page.locator("#path polygon")).to_have_count(len(result.path) - 1)
        player.button("Next word").click()
    player.word("pleats").click()
    assert player.path()[0] == (2, 2)
    assert player.fits_the_screen()


def test_a_grid_takes_qu_holes_joined_letters_and_pasted_boards(visit, english):
    player = visit(english, "desktop")
    player.button("Qu").click()
    player.type("i.?t+he")
    assert player.address == "#grid?q=qu+i+.+%3F/th+e+_+_/____/____"
    player.sees(["the"])
    player.paste("Qu I T\nx . e\n")
    player.sees(["quite", "quit"])
    player.cell(1, 1).click()
    player.paste("STR EAE DLP")
    assert player.address == f"#grid?q={BOARD}"
    player.button("Clear").click()
    assert player.address == "#grid?q=___/___/___"
    expect(player.cell(1, 1)).to_be_focused()


def test_a_keyboard_that_composes_words_fills_a_cell_for_each_letter(visit, english):
    player = visit(english + "#grid?q=___/___/___")
    player.cell(1, 1).tap()
    keyboard = player.page.context.new_cdp_session(player.page)
    for text in ("s", "st", "stx", "stxy", "st", "str"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
    assert player.address == "#grid?q=str/___/___"
    keyboard.send("Input.insertText", {"text": "stre"})
    expect(player.cell(2, 2)).to_be_focused()
    expect(player.cell(1, 1)).to_have_value("s")
    player.type("aedlp")
    expect(player.chosen).to_have_text("pleats")
    expect(player.page.locator("input:focus")).to_have_count(0)


def test_back_forward_and_reload_restore_the_query(visit, english):
    player = visit(english + "#rack", "desktop")
    player.type("eta")
    player.go("Pattern")
    player.type("qu*")
    player.page.reload()
    player.sees(["quit", "quite"])
    player.page.go_back()
    player.sees(["tea", "eat"])
    expect(player.letters).to_have_value("eta")
    player.page.go_forward()
    player.sees(["quit", "quite"])
    player.go("Rack")
    player.sees(["tea", "eat"])


def test_the_keyboard_alone_reaches_words_and_paths(visit, english):
    player = visit(english + "#rack", "desktop")
    player.type("eta")
    player.sees(["tea", "eat"])
    player.press(*["Tab"] * 5, "Enter")
    expect(player.chosen).to_have_text("tea")
    player.press("ArrowRight")
    expect(player.button("eat, 3 points")).to_be_focused()
    player.press("Escape")
    expect(player.chosen).to_be_hidden()
    player.go("Grid")
    player.type("tea")
    player.sees(["tea"])
    player.press("Enter")
    route = "row 1 column 1, row 1 column 2, row 1 column 3"
    expect(player.page.locator("[aria-live] #route")).to_have_text(route)


def test_a_hundred_thousand_words_come_a_page_at_a_time(visit, huge):
    player = visit(huge + "#pattern?q=*")
    expect(player.status).to_have_text("100,000 words")
    assert player.words.count() == 200
    player.words.last.scroll_into_view_if_needed()
    expect(player.words.nth(399)).to_have_text("aadjj")


def test_the_board_stays_in_view_down_the_list(visit, huge):
    player = visit(huge + "#grid?q=abcd/efgh/ijab/cdef")
    player.words.nth(150).tap()
    player.button("Next word").tap()
    expect(player.page.locator("#board")).to_be_in_viewport(ratio=1)
    board, word, detail = (
        player.page.locator(part).bounding_box()
        for part in ("#board", "#words [aria-current]", "#detail")
    )
    assert board["y"] + board["height"] <= word["y"] <= detail["y"] - word["height"]


def test_a_slow_search_gives_way_to_the_next(visit, publish):
    # Every path spells the start of the long word, and none can finish it.
    address = publish("slow", ["a" * 60 + "b", "abc"])
    rows = ["a" * 8] * 8 + ["." * 8, "b" + "." * 7]
    player = visit(f"{address}#grid?q={'/'.join(rows)}")
    expect(player.status).to_have_text("Searching…")
    with player.page.expect_worker():
        player.go("Rack")
        player.type("cab")
    player.sees(["abc"])


def test_markup_stays_text(visit, publish):
    word = "</script><!--<b>"
    address = publish("markup", [word], MARKUP, punctuation="keep", definitions={word: MARKUP})
    player = visit(address + "#pattern?q=</script><!--*")
    player.word(word).tap()
    expect(player.page.locator("#definition")).to_have_text(MARKUP)
    expect(player.page.locator("h1 bdi")).to_have_text(MARKUP)
    player.letters.fill(MARKUP + "[")
    expect(player.status).to_have_class("error")
    assert player.page.title().endswith(MARKUP)
    expect(player.page.locator("img")).to_have_count(0)


def test_a_right_to_left_list_runs_from_the_right(visit, publish):
    player = visit(publish("hebrew", ["שמש", "משל"], lang="he"))
    player.type("משל")
    player.word("משל").tap()
    assert player.path() == [(0, 0), (0, 1), (0, 2)]
    first, second = (player.cell(1, column).bounding_box()["x"] for column in (1, 2))
    arrow = player.page.locator("#path polygon").first.bounding_box()["x"]
    assert second < arrow < first
    expect(player.page.locator("#words ul")).to_have_attribute("dir", "rtl")


def test_a_digraph_is_one_cell_and_one_tile(visit, publish):
    player = visit(publish("digraphs", ["llan", "llais"], digraphs=["ll"]))
    player.button("ll").tap()
    player.type("an")
    player.sees(["llan"])
    player.go("Wordle")
    player.type("llais")
    expect(player.page.locator("#guesses button")).to_have_text(["ll", "a", "i", "s"])


def test_dark_mode_follows_the_system(visit, english):
    page = visit(english).page
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(20, 22, 26)")
    page.emulate_media(color_scheme="light")
    expect(page.locator("html")).to_have_css("background-color", "rgb(247, 246, 242)")


def test_a_mangled_address_still_gives_a_working_page(visit, english):
    player = visit(english + "#nonsense?q=%ff//a&length=-3&sort=x")
    expect(player.cell(1, 1)).to_be_visible()
    player.page.goto(english + "#wordle?q=mommy&marks=zz&width=x&length=1e99")
    player.sees(["stare", "crane", "there", "quite", "treat"])


def test_a_damaged_index_is_reported(visit, english, site):
    page = site / "damaged.html"
    page.write_text(render_page((site / "english.widx").read_bytes()[:-9], ""), encoding="utf-8")
    expect(visit(page.as_uri()).page.get_by_role("alert")).to_contain_text("could not start")


def test_blanks_are_underlined_in_words_that_fold(visit, publish):
    page = publish("folded", ["clonée", "cœur", "chaîne"], fold_accents=True, digraphs=["ch"])
    for rack, underlined in ("cloe??", ["n", "e"]), ("c?eur", ["œ"]), ("a??ne", ["ch", "î"]):
        player = visit(f"{page}#rack?all=1&q={rack}")
        expect(player.page.locator("#words u")).to_have_text(underlined)
    player.sees(["chaîne"])


@pytest.mark.parametrize("marks", ["-y--g", "⬛️🟨⬜⬛🟩"])
def test_wordle_takes_colours_as_the_command_does(visit, english, marks):
    player = visit(english + "#wordle")
    player.type(f"crane:{marks} ")
    player.sees(["there", "store"])
    player.type("there:y--gg")
    player.sees(["store"])
    player.page.locator("#guesses button").nth(5).tap()
    assert player.address == "#wordle?q=crane+there&marks=-y--gg--gg"


def test_wordle_lists_the_answers_first(visit, publish):
    words = {"there": 9, "store": 5, "swore": 1, "shore": 3}
    tags = {"answers": ["swore", "store"], "common": ["there", "store"]}
    player = visit(publish("answers", words, tags=tags) + "#wordle?q=crane&marks=-y--g&rare=1")
    player.sees(["store", "swore", "there", "shore"])
    headings = ["Likely answers 2 words", "Other words 1 word", "Rare words 1 word"]
    expect(player.page.locator("h3")).to_have_text(headings)


def test_only_a_heading_of_one_length_gives_points(visit, english):
    player = visit(f"{english}#grid?q={BOARD}&sort=common&rare=1")
    expect(player.page.locator("h3").first).to_contain_text("Everyday words")
    assert "point" not in player.page.locator("h3").first.inner_text()


def test_the_page_shows_its_licences_as_text(visit, english, site):
    page = site / "licensed.html"
    page.write_text(render_page((site / "english.widx").read_bytes(), "", [MARKUP]), "utf-8")
    player = visit(page.as_uri())
    player.page.get_by_text("Licences").tap()
    expect(player.page.locator("#licences pre")).to_have_text(MARKUP)
    assert player.fits_the_screen()
