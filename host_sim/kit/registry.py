"""Everything that can be printed, by name."""

from host_sim.games.menace import kit as menace
from host_sim.games.nim import kit as nim
from host_sim.kit.scale import SCALE

KITS = {kit.name: kit for kit in (menace.KIT, nim.KIT, nim.CARD, SCALE)}
