"""A Pico W keeps only a brain's latest games in memory, and reads the rest when they are needed."""

from random import Random

import pytest

from host_sim.chance import seeded
from host_sim.chips.flash import Files
from matchbox.controls import BLUE, GREEN, RED, WHITE
from matchbox.drivers.flash import Flash
from matchbox.engine.teacher import Teacher
from tests.gadget.table import Table, contents, flash_with, load, read, write

FIRST, SPARE = "brains/nim-12.games", "spare/nim-12.games"


class ShortMemory:
    is_small = True
    loading = tidy = drop = lambda *_: None

    def is_short(self):
        return True


def cramped(table):
    table.gadget._memory = ShortMemory()


def games_in_memory(history):
    return sum(map(len, history._pages)) // history.record_size


def train(saved, games):
    for _ in range(games):
        saved.learn(Teacher(saved.game).play(saved.brain, seeded(games)))


def damage(chip, path):
    data = bytearray(read(chip, path))
    data[40] ^= 1
    write(chip, path, bytes(data))


def test_a_visitor_cannot_tell_that_games_have_been_put_away():
    roomy, short = (
        Table(flash_with(nim_12=200, nim_21=150), before_start=prepare) for prepare in (id, cramped)
    )
    random, held = Random(1), set()
    for _ in range(150):
        button = random.choice([RED, BLUE, GREEN, WHITE, WHITE])
        for table in (roomy, short):
            table.press(button)
            table.settle()
        assert short.strip.seen == roomy.strip.seen
        assert short.oled.pages == roomy.oled.pages
        history = short.gadget.saved.pupil.history
        held.add((short.scene.mode, games_in_memory(history) >= history.generation))
    assert contents(short.flash) == contents(roomy.flash)
    assert {("demo", False), ("brain", True)} <= held


def test_a_brain_is_put_away_as_soon_as_it_is_chosen():
    table = Table(flash_with(nim_21=250), before_start=cramped)
    table.command("choose", "nim-21")
    assert games_in_memory(table.history("nim-21")) < 100


@pytest.mark.parametrize("games", [0, 1, 64, 65, 96, 250])
def test_games_come_back_whole_after_more_have_been_played(games):
    chip = flash_with(nim_12=games)
    kept, saved = load(chip, "nim-12"), load(chip, "nim-12")
    saved.put_away()
    for each in (kept, saved):
        train(each, 70)
    assert list(saved.history.records()) == list(kept.history.records())


def test_games_that_are_not_yet_in_flash_stay_in_memory():
    saved = load(flash_with(nim_12=10), "nim-12")
    train(saved, 200)
    saved.put_away()
    assert games_in_memory(saved.history) >= 210


def test_they_come_back_from_the_spare_if_the_first_copy_has_been_damaged():
    chip = flash_with(nim_12=250)
    saved = load(chip, "nim-12")
    whole = list(saved.history.records())
    saved.put_away()
    damage(chip, FIRST)
    assert list(saved.history.records()) == whole


def test_a_missing_spare_is_made_whole_from_games_that_were_put_away():
    chip = flash_with(nim_12=250)
    Flash(Files(chip)).remove(SPARE)
    saved = load(chip, "nim-12")
    saved.put_away()
    list(saved.save())
    assert read(chip, SPARE) == read(chip, FIRST)


def test_another_brains_games_are_never_taken_for_its_own():
    chip, other = flash_with(nim_12=250), flash_with(nim_12=250, seed=1)
    saved = load(chip, "nim-12")
    saved.put_away()
    for path in (FIRST, SPARE):
        write(chip, path, read(other, path))
    with pytest.raises(ValueError, match="have changed"):
        saved.history.match(1)


def test_the_loss_of_both_copies_is_shown_as_trouble():
    table = Table(flash_with(nim_12=250), before_start=cramped, expect_errors=True)
    for path in (FIRST, SPARE):
        damage(table.flash, path)
    table.press(WHITE)
    table.run(5000)
    assert "brain_hurt" in [what for what, _ in table.gadget.saved.troubles]
    assert table.scene.mode == "play"
