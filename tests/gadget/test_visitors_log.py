"""Every game with a person is kept, and the score comes from what is kept."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_sim.chips.chance import seeded
from host_sim.chips.flash import BLOCK, Files, FlashChip
from host_sim.saves.visits import decode, read_log, replace_log
from matchbox.controls import BLUE, GREEN, IDLE_MS, RED, WHITE
from matchbox.drivers.flash import Flash
from matchbox.engine.brain import Brain
from matchbox.engine.game import LOSS, WIN
from matchbox.engine.match import Match
from matchbox.engine.registry import NAMES, game_named
from matchbox.engine.rule_set import RuleSet
from matchbox.storage import sealed_file
from matchbox.storage.visit_log import MOST_VISITS, NEARLY_FULL, PATHS, VisitLog
from matchbox.storage.visit_record import SIZE, describe, seal
from tests.emulator.full_log import games_past_the_limit
from tests.gadget.table import Table, contents, flash_with, load, perfectly, read, visits, write
from tests.gadget.test_damage import fill_up, flipped, harms
from tests.gadget.test_second_half import play_out

FIRST, SPARE = PATHS


def logged(games, settings="", blocks=64):
    chip = flash_with(settings, blocks=blocks, nim_12=250)
    replace_log(Flash(Files(chip)), games_past_the_limit(load(chip, "nim-12"), games))
    return chip


def log_of(chip):
    return read_log(Flash(Files(chip)))


def hurried(chip):
    table = Table(chip, oled=False)
    table.command("speed", 2000)
    return table


def play(table, choose=lambda pile: 1):
    table.command("new_game")
    return play_out(table, choose)


def mend(chip):
    log = VisitLog(Flash(Files(chip)))
    list(log.read())
    list(log.save())
    assert not log_of(chip).troubles


IMAGE = logged(70).image()
WHOLE = log_of(FlashChip(IMAGE)).records


def test_every_kind_of_game_is_kept_with_its_moves():
    table = hurried(flash_with(nim_12=249))
    matches = [play(table), play(table)]
    for command in (("swap_seats", "hints"), ("swap_seats", "alone"), ("play_younger", 20)):
        table.command(*command)
        matches.append(play_out(table, perfectly))
    table.command("demo")
    table.until(lambda: table.scene.message == "beat_me")
    table.press(RED)
    matches.append(play_out(table, lambda pile: 1))
    for start in (("new_game",), ("swap_seats", "alone")):
        table.command(*start)
        table.reach("visitor")
        matches.append(table.scene.match)
        table.press(RED)
    table.command("new_game")  # in which they never move
    table.reach("visitor")
    table.command("park")
    kept = visits(table.flash)
    assert [(each.kind, each.demo, each.brain, each.generation) for each in kept] == [
        ("learned", False, "nim-12", 249),
        ("real", False, "nim-12", 250),
        ("hints", False, "nim-12", 250),
        ("alone", False, "nim-12", 250),
        ("younger", False, "nim-12", 20),
        ("real", True, "nim-21", 250),
        ("real", False, "nim-12", 250),
        ("alone", False, "nim-12", 250),
    ]
    assert [(v.match.moves, v.match.seat, v.match.outcome) for v in kept] == [
        (match.moves, match.seat, match.outcome) for match in matches
    ]
    assert [each.match.outcome is None for each in kept] == [False] * 6 + [True] * 2
    assert table.replug().snapshot().score == (0, 2)


def test_a_teachers_games_are_not_visits():
    table = hurried(flash_with())
    for button in (RED, BLUE):
        table.command("train", button)
        table.run(4000)
    assert (table.generation, visits(table.flash)) == (11, [])


def test_a_new_visitor_begins_after_a_pause_on_command_and_after_a_power_cut():
    table = hurried(flash_with())
    play(table)
    table.command("new_game")
    table.reach("visitor")
    for _ in range(6):  # a long think, on a page that stays awake, is no pause
        table.command("stay_awake")
        table.run(IDLE_MS // 4)
    play_out(table, perfectly)
    for _ in range(6):
        table.command("stay_awake")
        table.run(IDLE_MS // 4)
    play(table)
    table.command("next_visitor")
    table.command("next_visitor")
    play(table)
    play(table := hurried(FlashChip(table.flash.image())))
    assert [each.visitor for each in visits(table.flash)] == [1, 1, 2, 3, 4]


def test_the_score_the_bar_and_the_turn_survive_a_power_cut_and_a_change_of_brain():
    table = hurried(flash_with("starts = alternate", nim_12=247))
    outcomes = [play(table, perfectly).outcome for _ in range(8)]
    assert outcomes == [LOSS, WIN] * 4
    table.command("park")
    bar = table.settle().strip.seen
    table.command("choose", "nim-21")
    assert table.snapshot().score == (0, 0)
    table.command("choose", "nim-12")
    for each in (table.settle(), table.replug().settle()):
        assert (each.snapshot().score, each.strip.seen) == ((4, 4), bar)
        each.command("new_game")
        assert each.settle().scene.match.seat == 1


def test_games_past_one_limit_keep_their_place_when_it_is_raised():
    table = hurried(flash_with("starts = visitor", nim_12=250))
    play(table, perfectly)
    table.command("set", "limit", 1000)
    table.command("set", "starts", "brain")
    play(table)
    visitors, brain, latest = table.replug().gadget.saved.play.score()
    assert (visitors, brain, list(latest[-2:])) == (1, 1, [LOSS, WIN])


def test_forgetting_resets_the_score_and_bringing_the_brain_back_restores_it():
    table = Table(FlashChip(IMAGE), seed=1)
    score, history = table.snapshot().score, load(table.flash, "nim-12").history
    assert sum(score) == 70
    table.command("forget")
    table.command("speed", 5000)
    table.command("train", GREEN)
    table.until(lambda: table.generation == 250)
    table.command("park")
    assert table.snapshot().score == table.replug().snapshot().score == (0, 0)
    list(load(table.flash, "nim-12").replace(history))
    assert (table.replug().snapshot().score, log_of(table.flash).records) == (score, WHOLE)


def test_it_says_when_it_is_nearly_full_and_when_it_is_full_until_it_is_emptied():
    table = Table(logged(NEARLY_FULL - 1, blocks=96))
    assert not table.troubled
    table.play_nim()
    assert table.troubled
    table.command("park")
    table.says("The visitors' log", "is nearly full")
    table = Table(logged(MOST_VISITS - 1, blocks=96))
    for _ in range(2):
        table.play_nim()
    table.command("park")
    table.says("log is full", "back it up and empty it")
    assert len(log_of(table.flash).records) == sum(table.snapshot().score) - 1 == MOST_VISITS
    replace_log(Flash(Files(table.flash)), [])
    table = table.replug()
    assert (table.settle().troubled, table.snapshot().score) == (False, (0, 0))
    table.play_nim()
    assert ([each.visitor for each in visits(table.flash)], table.generation) == ([1], 250)


@given(st.sampled_from(PATHS), st.none() | harms())
def test_one_damaged_or_missing_copy_never_costs_a_game(path, harm):
    chip = FlashChip(IMAGE)
    good = read(chip, path)
    write(chip, path, harm(good)) if harm else Files(chip).remove(path)
    only_behind = path == SPARE and (not harm or good.startswith(harm(good)))
    assert log_of(chip).records == WHOLE
    assert log_of(chip).troubles == [("log_spare", {})] or only_behind
    mend(chip)
    assert read(chip, FIRST) == read(chip, SPARE) == good


@given(harms(), harms())
def test_with_both_copies_damaged_no_game_is_wrong_doubled_or_out_of_order(one, other):
    chip = FlashChip(IMAGE)
    for path, harm in ((FIRST, one), (SPARE, other)):
        write(chip, path, harm(read(chip, path)))
    kept = log_of(chip).records
    assert kept == [record for record in WHOLE if record in kept]
    mend(chip)
    assert log_of(chip).records == kept


def test_a_game_that_is_damaged_in_both_copies_is_the_only_one_lost():
    chip = FlashChip(IMAGE)
    write(chip, FIRST, flipped(read(chip, FIRST), 3, 10 + 5 * SIZE, 10 + 15 * SIZE))
    write(chip, SPARE, flipped(read(chip, SPARE), 10 + 6 * SIZE, 10 + 15 * SIZE))
    table = Table(chip)
    table.says("is damaged")
    assert b"69 games were kept" in table.serial.receive()
    table.play_nim()
    assert log_of(chip).records[:-1] == WHOLE[:15] + WHOLE[16:]
    assert (table.replug().troubled, sum(table.snapshot().score)) == (False, 70)


@pytest.mark.parametrize("fill", [0xFF, 0x00], ids=["erased", "zeroed"])
def test_wiping_any_block_of_it_costs_no_game_and_saving_still_works(fill):
    good = logged(500, "limit = 1000")
    whole, image, hurt = log_of(good).records, good.image(), 0
    for at in range(0, len(image), BLOCK):
        if not any(record in image[at : at + BLOCK] for record in whole[::50]):
            continue
        table = hurried(FlashChip(image[:at] + bytes([fill]) * BLOCK + image[at + BLOCK :]))
        hurt += table.troubled
        play(table)
        after = FlashChip(table.flash.image())
        assert (log_of(after).records[:-1], log_of(after).troubles) == (whole, [])
        assert load(after, "nim-12").history.generation == 251
    assert hurt == 8


def test_games_that_a_full_flash_refused_are_logged_once_there_is_room():
    table = hurried(chip := FlashChip(IMAGE))
    fill_up(chip)
    play(table)
    table.command("choose", "nim-21")
    table.command("choose", "nim-12")
    assert (table.could_not_save(), log_of(chip).records) == (True, WHOLE)
    assert sum(table.snapshot().score) == 71
    for n in range(8):
        Files(chip).remove(f"junk{n}")
    play(table)
    assert (len(visits(chip)), read(chip, FIRST)) == (72, read(chip, SPARE))


@pytest.mark.parametrize("path", PATHS)
def test_a_log_from_a_newer_release_is_left_untouched(path):
    chip = FlashChip(IMAGE)
    write(chip, path, sealed_file.header(b"V", sealed_file.VERSION + 1) + b"who knows")
    before, table = contents(chip), Table(chip)
    table.says("The visitors' log", "is too new to read")
    table.play_nim()
    with pytest.raises(ValueError, match="later release"):
        replace_log(Flash(Files(chip)), [])
    assert (contents(chip), log_of(chip).newer) == (before, True)


def test_a_named_brains_games_can_be_replayed_after_it_has_been_deleted():
    table = hurried(flash_with())
    table.command("make", "Mine", {"pile": 17, "takes": [1, 4, 9], "last_bead": "wins"})
    match = play(table)
    table.command("delete", "own-1")
    (visit,) = visits(table.flash)
    rules = RuleSet.of(visit.match.game)
    assert (visit.brain, rules.pile, rules.takes, rules.last_bead) == (
        "own-1",
        17,
        (1, 4, 9),
        "wins",
    )
    assert (visit.match.moves, visit.match.outcome) == (match.moves, match.outcome)


@given(st.sampled_from(NAMES), st.integers(0, 999), st.integers(0, 42), st.integers(0, 3))
def test_any_game_comes_back_from_its_record(name, seed, turns, group):
    game = game_named(name)
    assert len(game.every_move) ** game.longest <= 256**9
    match = Match(game, game.usual_seat)
    match.play_on(Brain(game), game.moves, seeded(seed), turns)
    visit = decode(seal(seed, describe(match, 65535, group, 2, seed, b"four")))
    assert (visit.brain, visit.visitor, visit.group, visit.generation) == (name, 65535, group, seed)
    assert (visit.match.moves, visit.match.outcome) == (match.moves, match.outcome)


@given(st.dictionaries(st.integers(0, SIZE - 7), st.integers(0, 255), min_size=1, max_size=3))
def test_a_well_sealed_lie_is_refused_or_is_a_legal_game(lies):
    fields = bytes(lies.get(at, byte) for at, byte in enumerate(WHOLE[0][2:-4]))
    try:
        match = decode(seal(0, fields)).match
    except ValueError:
        return
    again = Match(match.game, match.game.usual_seat)
    for move in match.moves:
        again.play(move)
    assert again.position == match.position


def test_an_impossible_or_oversized_log_is_refused_before_anything_is_written():
    chip = FlashChip(IMAGE)
    for records in ([flipped(WHOLE[0], 9)], [seal(0)], WHOLE[:1] * (MOST_VISITS + 1)):
        with pytest.raises(ValueError, match=r"not a record|impossible|at most"):
            replace_log(Flash(Files(chip)), records)
    assert chip.image() == IMAGE


def test_white_twice_keeps_a_game_for_fun_that_was_left():
    table = Table(FlashChip(IMAGE))
    table.command("swap_seats", "hints")
    table.reach("visitor")
    table.press(GREEN, WHITE, WHITE)
    last = visits(table.settle().flash)[-1]
    assert (last.hinted, last.match.moves[0], last.match.outcome) == (True, 3, None)


@pytest.mark.parametrize("new", [[], WHOLE[:9], WHOLE * 3], ids=["none", "fewer", "more"])
def test_a_power_cut_while_it_is_replaced_leaves_the_old_log_or_the_new(new):
    chip, cuts = FlashChip(IMAGE), []
    chip.on_write = lambda *_: cuts.append(chip.image())
    replace_log(Flash(Files(chip)), new)
    games = [[record[2:-4] for record in each] for each in (WHOLE, new)]
    found = [log_of(FlashChip(cut)) for cut in cuts]
    assert {games.index([record[2:-4] for record in log.records]) for log in found} <= {0, 1}
    assert [log.troubles for log in found] == [[]] * len(cuts) != []
