import json
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host_sim.language.errors import UserError
from host_sim.saves.backup import MAX_BACKUP_BYTES, backup_bytes, parse_backup, read_backup
from host_sim.saves.data_folder import load_saved
from host_sim.saves.saved_contents import Saved
from matchbox.engine.history import History
from matchbox.engine.registry import NAMES, game_named
from matchbox.engine.timeline import Timeline
from matchbox.storage.settings import CHOICES, DEFAULTS
from tests.usb.bench import generations, records, trained


@pytest.fixture(autouse=True)
def in_a_scratch_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


SAMPLE = Path(__file__).with_name("version-1.matchbox")
SAVED = Saved({name: trained(name, 3) for name in NAMES}, DEFAULTS | {"limit": 1000}, 42, True)
SAVED.work = {"1.json": "Zoë 学习".encode(), "class.json": b"\xff damaged"}
DATA = backup_bytes(SAVED)


def read(data):
    Path("file").write_bytes(data)
    return read_backup(Path("file"))


def altered(path, value):
    document = inner = json.loads(DATA)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return json.dumps(document).encode()


def paths_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    return [path for key in keys for path in [(key,), *((key, *p) for p in paths_in(value[key]))]]


def is_refused_or_sound(data):
    try:
        saved = parse_backup(data)
    except ValueError:
        return True
    assert all(value in CHOICES[name] for name, value in saved.settings.items())
    return records(saved) == records(SAVED)


def test_a_backup_from_the_first_release_opens():
    """Never remake the sample: files like it are on people's computers."""
    saved = read_backup(SAMPLE)
    assert generations(saved) == {"nim-12": 40, "nim-21": 3, "nim-42": 2, "menace-304": 5}
    assert (saved.pile, saved.locked, saved.settings["teacher"]) == (21, True, "careful")
    brain = Timeline(saved.histories["nim-12"]).go_to(40)
    assert list(brain.beads[:9]) == [9, 0, 0, 1, 8, 0, 1, 1, 12]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_back_the_same_even_after_notepad(encoding):
    assert backup_bytes(read(DATA.decode().replace("\n", "\r\n").encode(encoding))) == DATA


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a backup"),
        (b"%PDF-1.4\n\xff\xfe", "not a backup"),
        (b"[" * 100_000, "not a backup"),
        (b"PK\3\4" + DATA, "it is zipped"),
        (altered(["work"], {"../flash.json": ""}), "experiments are damaged"),
        (altered(["work"], {"nul.json": ""}), "experiments are damaged"),
        (altered(["work", "1.json"], "\ud800"), "experiments are damaged"),
        (DATA[:-30], "cut short"),
        (DATA + b" " * MAX_BACKUP_BYTES, "at most 10,000,000 bytes"),
        (altered(["version"], 5), "newer Matchbox Brain"),
        (altered(["pile"], 13), "pile"),
        (altered(["settings", "brightness"], True), "'brightness'"),
        (altered(["brains", "nim-21", "generation"], 4), "nim-21 has the wrong number"),
        (altered(["brains", "nim-21", "games", 1], "00"), "game 2 of brain nim-21"),
        (altered(["brains", "nim-7"], {}), "'nim-7' is for a game that is not installed"),
        (altered(["brains"], {}), "should hold the brains"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_wrong_is_named(data, said):
    with pytest.raises(UserError, match=f"cannot be used.*{said}.*Choose a file"):
        read(data)


def test_one_source_at_a_time():
    with pytest.raises(UserError, match="not both"):
        load_saved(SAMPLE, Path())


def test_a_menace_that_has_resigned_is_a_sound_backup():
    history = trained("menace-304", 300, teacher="perfect")
    matches = map(history.match, range(1, 301))
    assert any(history.game.result(match.position) is None for match in matches)
    saved = Saved({"menace-304": history})
    assert records(parse_backup(backup_bytes(saved))) == records(saved)


@settings(max_examples=200)
@given(st.integers(0, len(DATA)), st.integers(0, 40), st.binary(max_size=3))
def test_damaged_bytes_never_give_a_different_brain(at, lost, gained):
    assert is_refused_or_sound(DATA[:at] + gained + DATA[at + lost :])


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.sampled_from(paths_in(json.loads(DATA))), ANYTHING)
def test_any_value_in_any_place_never_gives_a_different_brain(path, value):
    assert is_refused_or_sound(altered(path, value))


@pytest.mark.parametrize("name", ["nim-12", "menace-304"])
def test_a_game_with_a_good_checksum_must_still_obey_the_rules(name):
    """Each hex digit of a real game is changed to each other, and the checksum made to fit."""
    game, size = game_named(name), History(game_named(name)).record_size - 4
    real, refused = next(trained(name, 1).records())[:size].hex(), 0
    for digits in {
        real[:at] + f"{d:x}" + real[at + 1 :] for at in range(2 * size) for d in range(16)
    }:
        body = bytes.fromhex(digits)
        record = body + crc32(body, crc32(name.encode())).to_bytes(4)
        try:
            saved = parse_backup(
                altered(["brains", name], {"generation": 1, "games": [record.hex()]})
            )
        except ValueError:
            refused += 1
            continue
        match, position = saved.histories[name].match(1), game.start
        for move in match.moves:
            assert move in game.moves(position)
            position = game.play(position, move)
        assert game.result(position) is not None
    assert refused > 25 * size
