"""The served page's gadget, whose brains are in this computer's flash.img."""

from pathlib import Path

from host_sim.chips.flash import FlashChip
from host_sim.errors import UserError
from host_sim.page.exchange import Exchange, Frame
from host_sim.page.folder_drawer import FolderDrawer
from host_sim.page.keeper import Keeper
from host_sim.saved import Saved


class OnComputer(Exchange):
    """`folder` is where the flash is kept, or None for a throwaway."""

    def __init__(self, flash: FlashChip, seed: int | None, folder: Path | None) -> None:
        self._flash, self._folder = flash, folder
        keeper = Keeper(flash, seed, self._keep_copy)
        super().__init__(keeper.session, keeper)
        if folder:
            self.session.drawer = FolderDrawer(folder)
        if flash.notices:
            self.session.notify("storage_damaged", " ".join(flash.notices))

    def tick(self, ms: float) -> Frame:
        usual = "kept" if self._folder else "throwaway"
        self.session.storage = ("failed" if self._flash.fault else usual, self._flash.fault)
        return super().tick(ms)

    def _keep_copy(self, saved: Saved) -> None:
        from host_sim.link.transfer import keep_a_copy  # which brings all of the USB code

        if self._flash.fault:
            raise UserError(self._flash.fault)
        if self._folder:
            keep_a_copy(saved, self._folder)
