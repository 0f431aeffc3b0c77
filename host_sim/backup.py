"""The backup file: all that a gadget remembers, as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

from host_sim.errors import UserError, cause
from host_sim.language import ENGLISH, N_
from host_sim.output import IMAGE, is_flash_image
from host_sim.replay import Replay
from host_sim.rule_words import refusal
from host_sim.saved import Saved
from matchbox.drivers.wiring import PINS
from matchbox.engine.history import History
from matchbox.engine.protocol import Game
from matchbox.engine.registry import KINDS, MOST_GAMES, NAMED, NAMES, SIZED, game_named
from matchbox.engine.rule_set import RulesError, RuleSet
from matchbox.storage.named_brains import Label
from matchbox.storage.saved_brain import MOST_ABANDONED
from matchbox.storage.settings import CHOICES, DEFAULTS

BACKUP_FORMAT, BACKUP_VERSION = "matchbox-backup", 3
MAX_BACKUP_BYTES = 1_000_000
# All that versions 1 and 2 know of. A registry or a list of choices only ever grows at its end.
_EARLY_BRAINS = NAMES[:4]
_EARLY_CHOICES = {
    **{name: CHOICES[name] for name in ("brightness", "sound", "starts", "limit", *PINS)},
    **{kind.teacher_setting: kind.teachers for kind in KINDS[:2]},
    "game": CHOICES["game"][:2],
    "lights": ("strip", "panel", "zigzag"),
    "display": ("ssd1306", "sh1106", "none"),
}
_FROM_A_SIMULATOR = (
    f"To use its brains, give --data the folder that holds its {IMAGE}. "
    "`matchbox backup FILE --data DIR` makes a backup of them."
)


def backup_bytes(saved: Saved) -> bytes:
    """JSON, with each game as the hex of its record, whose checksum covers all before it.

    Version 2 adds named brains, and version 3 later games and settings. Those are left out while
    they are as new, and the earliest version that will do is used, so that old releases open it.
    """
    settings = {
        name: value
        for name, value in sorted(saved.settings.items())
        if name in _EARLY_CHOICES or value != DEFAULTS[name]
    }
    brains = {}
    for name, history in saved.histories.items():
        if not (name in _EARLY_BRAINS or saved.has_anything_in(name) or name in saved.abandoned):
            continue
        data, size = b"".join(history.records()), history.record_size
        games = [data[at : at + size].hex() for at in range(0, len(data), size)]
        label = {}
        if name in saved.titles:
            label = {"title": saved.titles[name], "rules": RuleSet.of(history.game).plain()}
        brains[name] = label | {"generation": history.generation, "games": games}
        if name in saved.abandoned:
            brains[name]["abandoned"] = saved.abandoned[name]
    early = brains.keys() <= {*_EARLY_BRAINS, *NAMED} and all(
        value in _EARLY_CHOICES.get(name, ()) for name, value in settings.items()
    )
    document = {
        "format": BACKUP_FORMAT,
        "version": (2 if saved.titles else 1) if early else BACKUP_VERSION,
        "pile": saved.pile,
        "locked": saved.locked,
        **({"in_use": saved.in_use} if saved.titles else {}),
        "settings": settings,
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
            N_("it is larger than any backup, which is at most {most} bytes", most=MAX_BACKUP_BYTES)
        )
    try:
        document = json.loads(data)  # which reads a BOM and UTF-16 too
    except (ValueError, RecursionError):
        ours = BACKUP_FORMAT.encode() in data
        raise ValueError(
            N_("it is cut short or damaged") if ours else N_("it is not a backup")
        ) from None
    if not isinstance(document, dict) or document.get("format") != BACKUP_FORMAT:
        raise ValueError(N_("it is not a backup"))
    version = document.get("version")
    if isinstance(version, int) and version > BACKUP_VERSION:
        raise ValueError(N_("it is from a newer Matchbox Brain, so update this one first"))
    pile, locked = document.get("pile"), document.get("locked")
    settings, brains = document.get("settings"), document.get("brains")
    versions = tuple(range(1, BACKUP_VERSION + 1))
    if not (_one_of(version, versions) and _one_of(pile, SIZED.sizes) and isinstance(locked, bool)):
        raise ValueError(N_("its version, pile or lock is missing or wrong"))
    if not isinstance(brains, dict) or not brains.keys() >= set(_EARLY_BRAINS):
        raise ValueError(N_("it should hold the brains {brains}", brains=", ".join(_EARLY_BRAINS)))
    for name in brains:
        if name not in (_EARLY_BRAINS if version == 1 else NAMES + NAMED):
            raise ValueError(
                N_(
                    "its brain {name} is for a game that is not installed here",
                    name=repr(name[:30]),
                )
            )
    if not isinstance(settings, dict):
        raise ValueError(N_("its settings are missing"))
    for name, value in settings.items():
        if not _one_of(value, CHOICES.get(name, ())):
            raise ValueError(
                N_("its setting {name} is unknown or has a wrong value", name=repr(name[:30]))
            )
    labels = {key: _label(key, brains[key]) for key in NAMED if key in brains}
    titles, in_use = {key: label.title for key, label in labels.items()}, document.get("in_use")
    if len({title.lower() for title in titles.values()}) < len(titles):
        raise ValueError(N_("two of its brains have the same title"))
    if in_use is not None and not _one_of(in_use, tuple(titles)):
        raise ValueError(N_("the brain that it has in use is missing"))
    games = [game_named(name) for name in NAMES if name in brains]
    games += [label.rules.game(key) for key, label in labels.items()]
    histories = {game.name: _history(game, brains[game.name]) for game in games}
    counts = {name: brains[name].get("abandoned", 0) for name in histories}
    if not all(type(count) is int and 0 <= count <= MOST_ABANDONED for count in counts.values()):
        raise ValueError(N_("one of its counts of abandoned games is wrong"))
    abandoned = {name: count for name, count in counts.items() if count}
    return Saved(
        histories,
        DEFAULTS | settings,
        document["pile"],
        locked,
        abandoned,
        titles=titles,
        in_use=in_use,
    )


def _one_of(value: object, choices: Sequence[int | str]) -> bool:
    return type(value) in (int, str) and value in choices


def _label(key: str, entry: object) -> Label:
    entry = entry if isinstance(entry, dict) else {}
    try:
        return Label(entry.get("title", ""), RuleSet.from_plain(entry.get("rules")))
    except RulesError as error:
        reason = refusal(ENGLISH, error).removesuffix(".")
        raise ValueError(
            N_("brain {name} cannot be played ({reason})", name=key, reason=reason)
        ) from None


def _history(game: Game, entry: object) -> History:
    name = game.name
    games = entry.get("games") if isinstance(entry, dict) else None
    if not isinstance(entry, dict) or not isinstance(games, list):
        raise ValueError(N_("brain {name} has no list of games", name=name))
    if len(games) != entry.get("generation") or len(games) > MOST_GAMES:
        raise ValueError(N_("brain {name} has the wrong number of games", name=name))
    replay = Replay(game)
    for generation, text in enumerate(games, 1):
        try:
            replay.add(bytes.fromhex(text))
        except (ValueError, TypeError):
            raise ValueError(
                N_("game {game} of brain {name} is damaged", game=generation, name=name)
            ) from None
    return replay.history
