"""The doctor's conversation, held on the page."""

from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from host_sim.language import Language
from host_sim.page.features.my_gadget.job import Screen, Stopped
from host_sim.page.features.my_gadget.jobs import Visit
from host_sim.usb.doctor.conversation import Event, Finding, Note, Prompt, Question, Step
from host_sim.usb.doctor.examine import PARTS, examine
from host_sim.usb.doctor.which_board import WHICH_BOARD

_WORST_FIRST = ("fault", "untested", "mended", "fine")


@dataclass(frozen=True)
class Tested:
    """One part, as far as its test has got."""

    part: str
    title: str
    findings: tuple[Finding, ...] = ()
    notes: tuple[Note, ...] = ()
    finished: bool = False

    @property
    def verdict(self) -> str:
        """Empty for a part that the gadget does not have."""
        if self.finished and not self.findings:
            return ""
        verdicts = {finding.verdict for finding in self.findings}
        verdicts.add("fine" if self.finished else "untested")
        return min(verdicts, key=_WORST_FIRST.index)


def run_wiring_test(
    visit: Visit, _: Language, parts: Collection[str], earlier: tuple[Tested, ...]
) -> Screen:
    """It stops after a part with a wire to check, which may be getting hot, or a doubtful board.

    The `earlier` results of other parts are kept. Under the fair lock, nothing is written.
    """
    job = visit.job
    tested = {each.part: each for each in earlier}
    conversation = examine(visit.pico, _, writing=not visit.found.locked, parts=parts)
    with closing(conversation), suppress(Stopped):
        event: Event | None = next(conversation)
        while event:
            match event:
                case Step():
                    now = Tested(event.part, event.title)
                case Note():
                    now = replace(now, notes=(*now.notes, event))
                case Finding():
                    now = replace(now, findings=(*now.findings, event))
            tested[now.part] = now
            so_far, answer = {"tested": tuple(tested.values()), "now": now}, None
            if isinstance(event, Question) and event.id == WHICH_BOARD:
                answer = visit.found.board = visit.ask_which_board()
            elif isinstance(event, Question):
                answer = job.ask("testing", question=event, **so_far)
            job.show("testing", prompt=event if isinstance(event, Prompt) else None, **so_far)
            try:
                event = conversation.send(answer)
            except StopIteration:
                event = None
            if event is None or isinstance(event, Step):
                tested[now.part] = replace(now, finished=True)
                if any(each.wires or each.remedy == "board" for each in now.findings):
                    break
    results = tuple(tested.values())
    return Screen("results", tested=results, more=bool(parts_left(results)))


def parts_left(tested: tuple[Tested, ...]) -> list[str]:
    finished = [each.part for each in tested if each.finished]
    return [part for part in PARTS if part not in finished]
