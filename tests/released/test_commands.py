"""Every command, flag and setting of the first release is still accepted. New ones may be added."""

import pytest
from typer.testing import CliRunner

from host_sim.cli import commands
from tests.command import parse

# Each line gives all of a command's arguments and flags, or else the least that it needs.
LINES = """
matchbox
matchbox --data DIR --throwaway --seed 1 --version
matchbox lab
matchbox lab --question 2 --game nim --piles 8,12 --boxes 13 --teachers self,random --beads 4,3,2,1
matchbox lab --win 1 --draw 0 --loss -1 --starts auto --brains 5 --games 5 --seed 1 --jobs 1
matchbox lab --out DIR
matchbox report --out board.pdf
matchbox report fair.matchbox --out board.pdf --data DIR --paper letter
matchbox install
matchbox install --port COM3 --source --yes -y
matchbox backup fair.matchbox
matchbox backup fair.matchbox --port COM3 --sim --data DIR --yes -y
matchbox restore fair.matchbox
matchbox restore fair.matchbox --port COM3 --sim --data DIR --yes -y
matchbox set
matchbox set brightness=4 sound=off --port COM3 --sim --data DIR --yes -y
matchbox doctor
matchbox doctor --port COM3 --yes -y
matchbox uf2 micropython.uf2 --out class.uf2
matchbox uf2 micropython.uf2 --out class.uf2 --set lights=panel --set sound=off
matchbox watch
matchbox watch --port COM3
matchbox kit menace --out kit.pdf
matchbox kit menace --out kit.pdf --boxes 13 --paper A4 --ink-saver
matchbox kit nim --out kit.pdf
matchbox kit nim --out kit.pdf --pile 12 --saved --data DIR --backup FILE --paper a4 --ink-saver
matchbox kit card --out card.pdf
matchbox kit card --out card.pdf --paper Letter --ink-saver
matchbox kit scale --out scale.pdf
matchbox kit scale --out scale.pdf --density 60 --pitch 8.5 --paper letter --ink-saver
"""

SPARE_PINS = "0 1 2 3 6 7 8 9 14 16 17 18 19 20 21 22 26 27"
# Each setting's default, and then its other choices.
SETTINGS = {
    "pile": "12 21 42",
    "lock": "off on",
    "brightness": "3 1 2 4 5",
    "sound": "on off",
    "game": "nim menace",
    "teacher": "self random careful perfect",
    "menace_teacher": "careful random perfect",
    "starts": "auto brain visitor alternate",
    "limit": "250 1000",
    "lights": "strip panel zigzag",
    "display": "ssd1306 sh1106 none",
    "lights_pin": f"28 {SPARE_PINS}",
    "red_pin": f"10 {SPARE_PINS}",
    "blue_pin": f"11 {SPARE_PINS}",
    "green_pin": f"12 {SPARE_PINS}",
    "white_pin": f"13 {SPARE_PINS}",
    "sda_pin": "4 0 8 16 20",
    "scl_pin": "5 1 9 17 21",
    "piezo_pin": f"15 {SPARE_PINS}",
}


@pytest.mark.parametrize("line", LINES.strip().splitlines())
def test_a_command_line_is_still_understood(line):
    assert parse(line.split()[1:]) == []


def set_(folder, *changes):
    result = CliRunner().invoke(commands(), ["set", *changes, "--data", str(folder)])
    assert result.exit_code == 0, result.exception
    return result.output.split()


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_keeps_its_default_and_its_choices(name, tmp_path):
    default, *others = SETTINGS[name].split()
    set_(tmp_path, "sound=on" if name == "lock" else "lock=off")  # which makes the gadget
    assert f"{name}={default}" in set_(tmp_path)
    for value in [*others, default]:
        set_(tmp_path, f"{name}={value}")
        assert f"{name}={value}" in set_(tmp_path)
