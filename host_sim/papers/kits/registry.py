"""Everything that can be printed, by name: the lesson, each game's kit, and the gadget's papers."""

from host_sim.games.nim.kit import CARD
from host_sim.games.registry import PROFILES
from host_sim.papers.kits.cover import COVER
from host_sim.papers.kits.scale import SCALE
from host_sim.papers.kits.stickers import STICKERS
from host_sim.papers.lesson.kit import LESSON

KITS = {
    kit.name: kit
    for kit in (
        LESSON,
        *(PROFILES[name].kit for name in sorted(PROFILES)),
        CARD,
        SCALE,
        COVER,
        STICKERS,
    )
}
