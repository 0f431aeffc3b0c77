"""The backup file: all that a gadget remembers, as JSON."""

import json
from pathlib import Path

from host_sim.errors import UserError, cause
from host_sim.output import IMAGE, is_flash_image
from host_sim.replay import Replay
from host_sim.saved import Saved
from matchbox.engine.history import History
from matchbox.engine.registry import MOST_GAMES, NAMES, SIZED, game_named
from matchbox.storage.saved_brain import MOST_ABANDONED
from matchbox.storage.settings import CHOICES, DEFAULTS

BACKUP_FORMAT, BACKUP_VERSION = "matchbox-backup", 1
MAX_BACKUP_BYTES = 1_000_000
_FROM_A_SIMULATOR = (
    f"To use its brains, give --data the folder that holds its {IMAGE}. "
    "`matchbox backup FILE --data DIR` makes a backup of them."
)


def backup_bytes(saved: Saved) -> bytes:
    """JSON, with each game as the hex of its record, whose checksum covers all before it."""
    brains = {}
    for name, history in saved.histories.items():
        data, size = b"".join(history.records()), history.record_size
        games = [data[at : at + size].hex() for at in range(0, len(data), size)]
        brains[name] = {"generation": history.generation, "games": games}
        if name in saved.abandoned:
            brains[name]["abandoned"] = saved.abandoned[name]
    document = {
        "format": BACKUP_FORMAT,
        "version": BACKUP_VERSION,
        "pile": saved.pile,
        "locked": saved.locked,
        "settings": dict(sorted(saved.settings.items())),
        "brains": brains,
    }
    return json.dumps(document, indent=1).encode() + b"\n"


def read_backup(path: Path) -> Saved:
    """Check the whole of a backup, down to playing every game again."""
    if is_flash_image(path / IMAGE):
        raise UserError(f"{path} is a simulator's folder, not a backup. {_FROM_A_SIMULATOR}")
    if is_flash_image(path):
        raise UserError(f"{path} is a simulator's flash, not a backup. {_FROM_A_SIMULATOR}")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BACKUP_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"Cannot read the backup {path}: {cause(error)}. Check its name and folder."
        ) from error
    try:
        return parse_backup(data)
    except ValueError as error:
        raise UserError(
            f"{path} cannot be used: {error}. Choose a file that `matchbox backup` wrote."
        ) from error


def parse_backup(data: bytes) -> Saved:
    """Raises ValueError, with the reason."""
    if len(data) > MAX_BACKUP_BYTES:
        raise ValueError(
            f"it is larger than any backup, which is at most {MAX_BACKUP_BYTES:,} bytes"
        )
    try:
        document = json.loads(data)  # which reads a BOM and UTF-16 too
    except (ValueError, RecursionError):
        ours = BACKUP_FORMAT.encode() in data
        raise ValueError("it is cut short or damaged" if ours else "it is not a backup") from None
    if not isinstance(document, dict) or document.get("format") != BACKUP_FORMAT:
        raise ValueError("it is not a backup")
    version = document.get("version")
    if isinstance(version, int) and version > BACKUP_VERSION:
        raise ValueError("it is from a newer Matchbox Brain, so update this one first")
    pile, locked = document.get("pile"), document.get("locked")
    settings, brains = document.get("settings"), document.get("brains")
    if version != BACKUP_VERSION or not _one_of(pile, SIZED.sizes) or not isinstance(locked, bool):
        raise ValueError("its version, pile or lock is missing or wrong")
    if not isinstance(brains, dict) or set(brains) != set(NAMES):
        raise ValueError(f"it should hold the brains {', '.join(NAMES)}")
    if not isinstance(settings, dict):
        raise ValueError("its settings are missing")
    for name, value in settings.items():
        if not _one_of(value, CHOICES.get(name, ())):
            raise ValueError(f"its setting {name[:30]!r} is unknown or has a wrong value")
    histories = {name: _history(name, brains[name]) for name in NAMES}
    counts = {name: brains[name].get("abandoned", 0) for name in NAMES}
    if not all(type(count) is int and 0 <= count <= MOST_ABANDONED for count in counts.values()):
        raise ValueError("one of its counts of abandoned games is wrong")
    abandoned = {name: count for name, count in counts.items() if count}
    return Saved(histories, DEFAULTS | settings, document["pile"], locked, abandoned)


def _one_of(value: object, choices: tuple[int | str, ...]) -> bool:
    return type(value) in (int, str) and value in choices


def _history(name: str, entry: object) -> History:
    games = entry.get("games") if isinstance(entry, dict) else None
    if not isinstance(entry, dict) or not isinstance(games, list):
        raise ValueError(f"brain {name} has no list of games")
    if len(games) != entry.get("generation") or len(games) > MOST_GAMES:
        raise ValueError(f"brain {name} has the wrong number of games")
    replay = Replay(game_named(name))
    for generation, text in enumerate(games, 1):
        try:
            replay.add(bytes.fromhex(text))
        except (ValueError, TypeError):
            raise ValueError(f"game {generation} of brain {name} is damaged") from None
    return replay.history
