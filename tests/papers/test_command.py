"""`matchbox kit`, as a user types it."""

import sys

import pytest

from host_sim.chips.chance import seeded
from host_sim.cli import main
from host_sim.drawing.style import Paper, Style
from host_sim.games.menace.kit_pages import menace_kit
from host_sim.games.nim.card import table_card
from host_sim.games.nim.kit_pages import nim_kit
from host_sim.papers.kits.lights_scale_pages import scale_kit
from host_sim.papers.lesson.papers import lesson_papers
from host_sim.saves import data_folder
from host_sim.saves.backup import backup_bytes
from host_sim.saves.saved_contents import Saved
from matchbox.drivers.flash import Flash
from matchbox.engine.brain import Brain
from matchbox.engine.nim import Nim
from matchbox.engine.teacher import Teacher
from matchbox.storage.saved_brain import SavedBrain
from tests.papers.reader import nim_labels, read


@pytest.fixture
def kit(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder, and gives its exit status and all that it said."""
    monkeypatch.chdir(tmp_path)

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["matchbox", "kit", *arguments.split()])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("menace --boxes 13 --paper Letter", lambda: menace_kit(13, Style(Paper.LETTER))),
        ("lesson --groups 2", lambda: lesson_papers(2, Style())),
        ("nim", lambda: nim_kit(Brain(Nim(8)), Style())),
        ("nim --pile 100 --ink-saver", lambda: nim_kit(Brain(Nim(100)), Style(ink_saver=True))),
        ("card --paper A4", lambda: table_card(Style())),
        ("scale", lambda: scale_kit([30, 60, 144], 8, Style())),
        ("scale --density 60 --pitch 10", lambda: scale_kit([60], 10, Style())),
    ],
)
def test_it_writes_what_was_asked_for(kit, tmp_path, arguments, expected):
    status, said = kit(f"{arguments} --out Kit.PDF")
    assert (status, said[:13]) == (0, "Wrote Kit.PDF")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [expected()]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("menace --boxes 338 --out old.pdf", "Use --boxes 304"),
        ("menace --paper a3 --out old.pdf", "letter"),
        ("lesson --groups 28 --out old.pdf", "from 1 to 12"),
        ("nim --pile 0 --out old.pdf", "from 2 to 100"),
        ("nim --pile 1 --out old.pdf", "from 2 to 100"),
        ("nim --pile 999999999999 --out old.pdf", "from 2 to 100"),
        ("nim --saved --pile 8 --out old.pdf", "only for piles of 12, 21 and 42"),
        ("nim --data . --backup brains --out old.pdf", "not both"),
        ("nim --backup missing --out old.pdf", "missing"),
        ("nim --backup old.pdf --out new.pdf", "not a backup"),
        ("nim --data . --out old.pdf", "no simulator data"),
        ("scale --density 0 --out old.pdf", "30, 60 or 144"),
        ("scale --pitch 65 --out old.pdf", "from 5 to 20 mm"),
        ("scale --pitch nan --out old.pdf", "from 5 to 20 mm"),
        ("card --out old.pdf", "old.pdf is already there"),
        ("card --out brains.json", "ends in .pdf"),
        ("card --out nowhere/card.pdf", "there is no folder nowhere"),
        ("card --out old.pdf/card.pdf", "there is no folder old.pdf"),
    ],
)
def test_an_impossible_request_is_explained_and_changes_nothing(kit, tmp_path, arguments, advice):
    (tmp_path / "old.pdf").write_text("precious")
    status, said = kit(arguments)
    assert status != 0
    assert advice in said
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_it_replaces_an_empty_file_or_its_own_pdf_but_not_one_with_notes_added(kit, tmp_path):
    pdf = tmp_path / "kit.pdf"
    pdf.touch()
    assert kit("card --out kit.pdf")[0] == kit("card --ink-saver --out kit.pdf")[0] == 0
    assert pdf.read_bytes() == table_card(Style(ink_saver=True))
    noted = pdf.read_bytes() + b"99 0 obj << /Contents (My notes) >> endobj\n%%EOF\n"
    pdf.write_bytes(noted)
    assert kit("card --out kit.pdf")[0] == 1
    assert pdf.read_bytes() == noted


@pytest.fixture
def trained(monkeypatch, tmp_path):
    """A brain of 300 games at 21, both in the simulator's usual folder and in a backup."""
    monkeypatch.setattr(data_folder, "user_data_path", lambda *_, **__: tmp_path / "usual")
    game, randbelow = Nim(21), seeded(3)
    with data_folder.own_store(None) as store:
        saved = SavedBrain(Flash(store), game)
        for _ in range(300):
            saved.history.learn(saved.brain, Teacher(game).play(saved.brain, randbelow))
        list(saved.save())
    (tmp_path / "brains.json").write_bytes(backup_bytes(Saved({game.name: saved.history})))
    return saved.brain


@pytest.mark.parametrize("source", ["--saved", "--data usual", "--backup brains.json"])
def test_a_saved_brain_is_printed_as_it_is_now(kit, trained, tmp_path, source):
    assert kit(f"nim {source} --pile 21 --out kit.pdf")[0] == 0
    pages = read((tmp_path / "kit.pdf").read_bytes())
    printed = [dot.count for dots in nim_labels(pages).values() for dot in dots.values()]
    game = trained.game
    assert printed == [
        trained.counts(b)[c] for b in range(game.boxes) for c in game.legal_colours(b)
    ]
    assert max(printed) > 99
    assert pages[0].row("Total")[0] == f"{sum(printed):,}"
    assert all("generation 300" in page.text for page in pages)


def test_a_saved_brain_that_has_never_played_is_pointed_out(kit, trained, tmp_path):
    status, said = kit("nim --saved --out kit.pdf")
    assert status == 1
    assert "pile of 12 in the simulator has not learned anything yet" in said
    assert not (tmp_path / "kit.pdf").exists()


def test_damage_to_a_saved_brain_is_mentioned(kit, trained):
    with data_folder.own_store(None) as store:
        store.remove("brains/nim-21.games")
    status, said = kit("nim --saved --pile 21 --out kit.pdf")
    assert status == 0
    assert "damaged" in said
