"""The operating system's side of the window: opening it, pacing it and closing it."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import pygame

from host_sim.errors import UserError
from host_sim.games.nim.profile import BEADS
from host_sim.window import sprites
from host_sim.window.exhibit import Exhibit
from host_sim.window.painter import HEIGHT, WIDTH
from host_sim.window.sound import Speaker

_FRAME_RATE = 60
_RESTING_MS = 50  # between frames, while nothing but the lights is changing
_LIVELY_MS = 400
_NO_PICTURE = ("offscreen", "dummy", "evdev")


def open_display() -> None:
    """SDL falls back to drivers that show nothing, so those count only if they were asked for."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        fault = "none was found"
        if driver not in _NO_PICTURE or driver in os.environ.get("SDL_VIDEODRIVER", "").lower():
            if driver == "x11":  # without a graphics card, going through OpenGL takes 15 ms a frame
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.font.init()
            return
    except pygame.error as error:
        fault = str(error)
    raise UserError(
        f"There is no display to open the window on ({fault}). Run this on a desktop, or connect "
        "with `ssh -X`. The commands that `matchbox --help` lists, such as lab and kit, need none."
    )


def show(exhibit: Exhibit, title: str, size: tuple[int, int] | None = None) -> None:
    """Until the window is closed. However that happens, the source is closed too."""
    with _asked_to_stop() as stop:
        try:
            window = pygame.Window(
                title, size or _first_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            exhibit.source.close()
            raise UserError(f"The window would not open: {error}. Check the display.") from error
        try:
            window.minimum_size = (WIDTH * 5 // 8, HEIGHT * 5 // 8)
            window.set_icon(sprites.bead(64, BEADS[0].rgb))
            pygame.key.set_repeat(350, 40)
            _loop(exhibit, window, stop)
        finally:
            exhibit.source.close()
            window.destroy()


def _loop(exhibit: Exhibit, window: pygame.Window, stop: Event) -> None:
    clock, speaker = pygame.time.Clock(), Speaker() if exhibit.gadget else None
    full_screen, calm_ms = False, 0
    exhibit.draw(window.get_surface())
    while not stop.is_set():
        events = pygame.event.get()
        if not events and calm_ms > _LIVELY_MS:
            events = [pygame.event.wait(_RESTING_MS)]
        changed = exhibit.draw(window.get_surface()) if _resized(events) else False
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return
            if hasattr(event, "pos"):  # a dense screen has more pixels than points
                density = window.get_surface().width / window.size[0]
                event.pos = (event.pos[0] * density, event.pos[1] * density)
            changed |= event.type == pygame.WINDOWEXPOSED
            exhibit.handle(event)
        if full_screen != exhibit.view.choices.full_screen:
            full_screen = not full_screen
            window.set_fullscreen(desktop=True) if full_screen else window.set_windowed()
        ms = clock.tick(_FRAME_RATE)
        exhibit.advance(ms)
        if speaker and exhibit.gadget:
            speaker.play(exhibit.gadget.notes())
        if exhibit.draw(window.get_surface()) or changed:
            window.flip()
        calm_ms = 0 if exhibit.painter.lively else calm_ms + ms


def _resized(events: list[pygame.Event]) -> bool:
    return any(event.type == pygame.WINDOWSIZECHANGED for event in events)


def _first_size() -> tuple[int, int]:
    """Most of the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / WIDTH, height / HEIGHT)
    scale = min(room, max(int(room * 0.9 * 4) / 4, 1))
    return round(WIDTH * scale), round(HEIGHT * scale)


@contextmanager
def _asked_to_stop() -> Iterator[Event]:
    """Ctrl-C and the like wait for the end of the frame, so they never cut a save short."""
    stop = Event()
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # the last two depend on the system
    signals = [number for number in signal.Signals if number.name in names]
    before = [signal.signal(number, lambda *_: stop.set()) for number in signals]
    try:
        yield stop
    finally:
        for number, handler in zip(signals, before, strict=True):
            signal.signal(number, handler or signal.SIG_DFL)
