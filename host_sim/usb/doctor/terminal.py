"""`matchbox doctor`: the conversation, held in a terminal."""

from contextlib import closing, suppress

from host_sim.language import ENGLISH
from host_sim.language.gadget_trouble import MAKE_ROOM, START_AFRESH
from host_sim.terminal import talk
from host_sim.usb.doctor.conversation import Finding, Note, Prompt, Question, Step
from host_sim.usb.doctor.examine import examine
from host_sim.usb.stopped_pico import Pico

_REMEDIES = {
    "install": "Run: matchbox install",
    "settings": "Put it right with matchbox set, or in Thonny.",
    "board": "Run: matchbox set board=NAME",
    "make_room": MAKE_ROOM,
    "start_afresh": START_AFRESH,
}
_LABELS = {"fine": "OK: ", "mended": "SET: ", "fault": "FAULT: ", "untested": ""}


def consult(pico: Pico, attended: bool) -> bool:
    """True if no fault is left."""
    talk.tell(f"Testing the Pico on {pico.port}. Ctrl-C stops the test.")
    title, answer = "", None
    findings: list[tuple[str, Finding]] = []
    with closing(examine(pico, ENGLISH, attended)) as conversation, suppress(StopIteration):
        while True:
            event, answer = conversation.send(answer), None
            match event:
                case Step(title=title):
                    talk.say()
                    talk.say(title)
                case Note():
                    talk.say(event.text, 2)
                    for line in event.quoted:
                        talk.tell(f"    | {line}")
                case Prompt():
                    talk.say(event.text, 2)
                case Question():
                    answer = _ask(event)
                case Finding():
                    findings.append((title, event))
                    talk.say(_LABELS[event.verdict] + _in_full(event), 2)
    return _sum_up(findings)


def _ask(question: Question) -> str | None:
    choices = question.choices
    picked = talk.choose(question.text, [[choice.text, *choice.picture] for choice in choices])
    return None if picked is None else choices[picked].id


def _in_full(finding: Finding) -> str:
    written = ", ".join(f"{name}={value}" for name, value in finding.settings.items())
    more = f"({written})" if written else _REMEDIES.get(finding.remedy, "")
    return f"{finding.text} {more}".strip()


def _sum_up(findings: list[tuple[str, Finding]]) -> bool:
    faults = [f"{title}: {_in_full(each)}" for title, each in findings if each.verdict == "fault"]
    untested = [title.lower() for title, each in findings if each.verdict == "untested"]
    talk.say()
    talk.say("To put right (unplug before moving a wire):" if faults else "No faults found.")
    for fault in faults:
        talk.say()
        talk.say(fault, 2)
    if untested:
        talk.say()
        talk.say(f"Not tested: {', '.join(untested)}.")
    return not faults
