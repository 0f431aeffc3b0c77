"""Named brains in backups, and on their way to a gadget."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.chips.flash import Files, FlashChip
from host_sim.saves.backup import MAX_BACKUP_BYTES, backup_bytes, parse_backup, read_backup
from host_sim.saves.data_folder import peek_store
from host_sim.saves.restoring import Restoring
from host_sim.saves.saved_contents import Saved, read_flash
from matchbox.engine.registry import MOST_GAMES, NAMED, NAMES
from matchbox.engine.rule_set import GARDNER, RuleSet
from tests.gadget.table import Table
from tests.named import playable, titles, trained
from tests.usb import bench
from tests.usb.bench import chip_with, generations, records

DAD, HARSH = RuleSet(pile=8, **GARDNER), RuleSet(pile=21, takes=(1, 3, 4), loss=-3)
HOME = Saved(
    {"own-1": trained(DAD, 12, "own-1"), "own-4": trained(HARSH, 70, "own-4")},
    titles={"own-1": "Taught by Dad", "own-4": "Losing costs 3"},
    abandoned={"own-1": 2},
    in_use="own-4",
)


def written(saved, name="home.matchbox"):
    Path(name).write_bytes(backup_bytes(saved))
    return name


def holding(saved):
    chip = FlashChip()
    Restoring(Files(chip), saved).write()
    return chip


def simulator(chip):
    Path("sim").mkdir()
    Path("sim/flash.img").write_bytes(chip.image())
    return "--data", "sim"


def on_simulator():
    return read_flash(peek_store(Path("sim")))


@st.composite
def collections(draw):
    keys = draw(st.lists(st.sampled_from(NAMED[:4]), unique=True))
    names = draw(st.lists(titles, min_size=4, max_size=4, unique_by=str.lower))
    rules = st.sampled_from([DAD, HARSH]) | playable
    histories = {key: trained(draw(rules), draw(st.integers(0, 5)), key) for key in keys}
    in_use = draw(st.sampled_from([None, *keys]))
    return Saved(histories, titles=dict(zip(keys, names, strict=False)), in_use=in_use)


@settings(max_examples=12)
@given(collections(), collections())
def test_any_backup_goes_onto_any_gadget_and_comes_back_the_same(before, wanted):
    chip, data = holding(before), backup_bytes(wanted)
    Restoring(Files(chip), parse_backup(data)).write()
    assert backup_bytes(read_flash(Files(chip))) == data
    assert {path.split("/")[1].split(".")[0] for path in Files(chip).paths()} <= {
        "named",
        *wanted.titles,
    }


def test_the_largest_backup_is_within_the_limit():
    biggest = RuleSet(pile=42, loss=-10)
    histories = {key: trained(biggest, MOST_GAMES, key) for key in NAMED}
    histories |= {name: bench.trained(name, MOST_GAMES) for name in NAMES}
    saved = Saved(histories, titles=dict.fromkeys(NAMED, "\N{BRAIN}" * 20))
    assert len(backup_bytes(saved)) < MAX_BACKUP_BYTES


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | st.floats() | st.text(max_size=25),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=40)
@given(st.sampled_from(["in_use", "entry", "title", "rules", *HARSH.plain()]), junk)
def test_nonsense_in_a_label_is_refused_or_harmless(where, value):
    document = json.loads(backup_bytes(HOME))
    brains = document["brains"]
    places = {
        "in_use": document,
        "entry": brains,
        "title": brains["own-4"],
        "rules": brains["own-4"],
    }
    places.get(where, brains["own-4"]["rules"])["own-4" if where == "entry" else where] = value
    try:
        saved = parse_backup(json.dumps(document).encode())
    except ValueError as error:
        assert " " in str(error)
    else:
        assert records(saved) == records(HOME)
        assert not Table(holding(saved)).troubled


def test_one_brain_goes_to_a_pico_and_leaves_the_others_alone(matchbox, plug_in):
    chip = chip_with({"settings.txt": b"brightness=5"}, {"nim-12": 9})
    Table(chip).adopt("Already here", trained(DAD, 3))
    pico = plug_in(chip)
    flags = "restore", written(HOME), "--brain", "losing COSTS 3", "--port", pico.port
    assert '"Losing costs 3" not there -> 70 games' in matchbox(*flags).text
    assert "nothing to change" in matchbox(*flags).text
    assert '"Losing costs 3" 70 games' in matchbox("backup", "b", "--port", pico.port).text
    saved = read_backup(Path("b"))
    assert generations(saved) == {"nim-12": 9, "own-1": 3, "own-2": 70}
    assert (saved.in_use, saved.settings["brightness"]) == ("own-1", 5)
    assert RuleSet.of(saved.histories["own-2"].game) == HARSH
    assert not list(Path().glob("before-restore-*"))


def test_a_brain_with_the_same_title_is_replaced_only_after_asking(matchbox):
    there = Saved({"own-2": trained(DAD, 3, "own-2")}, titles={"own-2": "losing costs 3"})
    flags = "restore", written(HOME), "--brain", "Losing costs 3", *simulator(holding(there))
    matchbox(*flags, typed="n\n", code=1)
    assert generations(on_simulator()) == {"own-2": 3}
    matchbox(*flags, typed="y\n")
    assert generations(on_simulator()) == {"own-2": 70}
    assert records(read_backup(next(Path().glob("before-restore-*")))) == records(there)


def test_a_whole_backup_says_which_named_brains_will_go(matchbox):
    flags = "restore", written(Saved()), *simulator(holding(HOME))
    assert '"Taught by Dad" 12 games -> not there' in matchbox(*flags, code=1).text
    assert on_simulator().titles == HOME.titles


@pytest.mark.parametrize(
    ("brain", "said"), [("Mum's", 'Choose "Taught by Dad", '), ("Taught by Dad", "All 12 places")]
)
def test_a_wrong_name_or_a_full_gadget_is_refused(matchbox, brain, said):
    full = Saved(
        {key: trained(DAD, 0, key) for key in NAMED}, titles={key: key[4:] for key in NAMED}
    )
    flags = "restore", written(HOME), "--brain", brain, *simulator(holding(full))
    assert said in matchbox(*flags, code=1).text


def test_setting_the_pile_goes_back_to_a_standard_brain(matchbox):
    matchbox("set", "pile=12", *simulator(holding(HOME)))
    assert (on_simulator().in_use, on_simulator().titles) == (None, HOME.titles)
