"""The served page's experiments, in a folder beside flash.img."""

from pathlib import Path

from host_sim.exhibit.experiment.drawer import FOLDER, Drawer
from host_sim.output import scratch_for, status


class FolderDrawer(Drawer):
    def __init__(self, data: Path) -> None:
        self.lasting, self._folder = True, data / FOLDER

    def names(self) -> list[str]:
        return [path.name for path in self._folder.iterdir()] if status(self._folder) else []

    def read(self, name: str, most: int) -> bytes:
        with (self._folder / name).open("rb") as file:
            return file.read(most)

    def write(self, name: str, data: bytes) -> None:
        """A power cut leaves the old file or the new one, and never half of either."""
        self._folder.mkdir(exist_ok=True)
        with scratch_for(self._folder / name) as scratch:
            scratch.write_bytes(data)

    def remove(self, name: str) -> None:
        (self._folder / name).unlink(missing_ok=True)
