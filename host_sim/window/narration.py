"""What is going on, in a headline and a sentence; and what there is to say about a box."""

from collections.abc import Sequence

from host_sim.games.menace.profile import BEADS as MENACE_BEADS
from host_sim.games.nim.profile import BEADS as NIM_BEADS
from host_sim.window.view import View
from host_sim.words import counted, listed, percent
from matchbox.controls import MODES
from matchbox.engine.game import DRAW, LOSS, SELF, VISITOR, WIN
from matchbox.engine.nim import PILES, TAKES, is_checkpoint
from matchbox.engine.noughts import winning_line
from matchbox.engine.tint import tint
from matchbox.engine.track import MASTERED
from matchbox.storage.settings import LIMITS

_FEW_OPENINGS, _FEW_GAMES = 5, 0.1  # fewer than this many, or than this share of all games
_RESULTS = {WIN: "won", DRAW: "drew", LOSS: "lost"}


def box_number(view: View, box: int) -> int:
    return view.sight.game.label(box) if view.sight.nim else box + 1


def story(view: View) -> tuple[str, str]:
    sight = view.sight
    rule = (
        f"Take {listed(TAKES, 'or')} beads in turn. Whoever takes the last one loses."
        if sight.nim
        else "It plays crosses and you play noughts. Three in a row wins."
    )
    if sight.link:
        return "Matchbox Brain", "A machine that learns a game with nothing but beads in boxes."
    if sight.mode == "size":
        return (
            "Choose a pile",
            f"Press a colour for {listed(PILES, 'or')}. Each has its own brain.",
        )
    if sight.mode not in MODES:
        return "Settings", "The small screen says what each button does. The white one leaves."
    if sight.mode == "brain":
        return "Inside the brain", "Red and green travel in time. Blue looks into the next box."
    if sight.phase == "starting":
        first = "The brain starts." if sight.seat == 0 else "The other side starts."
        return "New game", "You start." if sight.seat and sight.opponent == VISITOR else first
    if sight.phase == "visitor":
        if not sight.nim:
            return "Your turn", "Put your nought on a free square."
        last = "Only the poison bead is left, and you have to take it."
        return "Your turn", last if sight.position == 1 else rule
    if sight.phase in ("brain", "counting"):
        return _turn(view)
    if sight.phase == "ending":
        return _ending(view)
    if sight.phase == "lesson":
        return _lesson(view)
    if sight.phase == "training":
        return "Learning", "It is playing game after game. Watch the boxes change."
    if view.dead:
        return "It has given up", "Its first box is empty, so it can never play again."
    if sight.throwaway:
        if sight.generation and sight.message not in ("demo_sizes", "demo_teachers"):
            return "Can you beat it?", f"This spare brain has had {_games(sight.generation)}."
        return "Demo", "Press a coloured button to watch a spare brain learn from zero."
    if sight.generation >= sight.limit:
        if sight.nim and view.past().strengths()[-1] < 100 * MASTERED:
            more = (
                " Options has a higher limit." if view.gadget and sight.limit < LIMITS[-1] else ""
            )
            return "Can you beat it now?", f"It stopped learning before it mastered the game.{more}"
        return "Can you beat it now?", "It has finished learning, so games are just for fun."
    if sight.learned:
        changed = counted(len(view.changes()), "box", "boxes") if view.live else "Its boxes"
        return "Play again?", f"{changed} changed, so it is a slightly different player now."
    if sight.mode == "train" and sight.generation:
        return (
            "Can you beat it yet?",
            f"It has had {_games(sight.generation)}. Play it, or train it more.",
        )
    return f"Can you beat {'the matchboxes' if sight.nim else 'MENACE'}?", rule


def past_game(view: View) -> str:
    """The game that made the generation on show."""
    if not view.generation:
        return "Before its first game, every move is equally likely."
    match = view.sight.history.match(view.generation)
    rivals = {VISITOR: "a visitor", SELF: "itself"}
    rival = rivals.get(match.opponent, f"the {match.opponent} teacher")
    result = _RESULTS[match.outcome or LOSS]
    return f"It {result} game {view.generation}, against {rival}. The marked boxes changed."


def openings(view: View, box: int) -> str:
    opened = view.past().opened[box]
    return f"Opened in {_games(opened)}." if opened else "Never opened in a finished game."


def nim_box(view: View, box: int, counts: Sequence[int]) -> str:
    """Its odds, and then why it has the tint that it has."""
    game, total = view.sight.game, sum(counts)
    odds = [
        f"Take {TAKES[colour]}: {percent(counts[colour] / total)} "
        f"({counts[colour]} {NIM_BEADS[colour].name} out of {total})"
        for colour in game.legal_colours(box)
    ]
    opened, times = view.past().opened[box], openings(view, box)
    favourite, level = tint(counts)
    if level:
        verdict = f"Its favourite move is to take {TAKES[favourite]}. {times}"
    elif opened < max(_FEW_OPENINGS, _FEW_GAMES * view.generation):
        verdict = f"Grey because it has hardly been opened. {times}"
        verdict += " It is also a checkpoint." if is_checkpoint(game.label(box)) else ""
    elif is_checkpoint(game.label(box)):
        verdict = f"Grey because it is a checkpoint: every move loses to a good player. {times}"
    else:
        verdict = f"Grey because no move is clearly ahead yet. {times}"
    return "\n".join([*odds, verdict])


def _games(count: int) -> str:
    return counted(count, "game")


def _bead(view: View, colour: int) -> str:
    return (NIM_BEADS if view.sight.nim else MENACE_BEADS)[colour].name


def _turn(view: View) -> tuple[str, str]:
    sight = view.sight
    ours = (len(sight.moves) - 1) % 2 == sight.seat
    headline = "The brain's turn" if ours else "The brain, as the other side"
    move = sight.moves[-1] if sight.moves else 0
    if sight.box is not None:
        number = box_number(view, sight.box)
        if sight.colour is None:
            why = f"There are {number} beads left, so it" if sight.nim else "It"
            return headline, f"{why} shakes box {number} and picks a bead without looking."
        meaning = f"it takes {move}" if sight.nim else "its cross goes on that colour's square"
        return headline, f"Box {number} gave {_bead(view, sight.colour)}, so {meaning}."
    if ours or sight.opponent == SELF:
        return headline, "There is only one move left, so it needs no box."
    if sight.opponent == VISITOR:
        return "Your move", f"You take {move}." if sight.nim else "Now it is the brain's turn."
    return "The teacher's turn", f"The teacher takes {move}." if sight.nim else "It plays a nought."


def _ending(view: View) -> tuple[str, str]:
    sight = view.sight
    visitor = sight.opponent == VISITOR
    if sight.outcome == DRAW:
        return "A draw", "The board is full, and nobody has three in a row."
    if sight.outcome == WIN:
        loser = "You" if visitor else "The other side"
        return "The brain wins", f"{loser} took the last bead." if sight.nim else "Three in a row."
    why = "The brain took the last bead."
    if not sight.nim:
        why = "Three in a row." if winning_line(sight.position) else "Its box is empty: it resigns."
    return "You win!" if visitor else "The brain loses", why


def _lesson(view: View) -> tuple[str, str]:
    sight = view.sight
    if sight.box is None or sight.box not in view.changes() or not view.live:
        return "It learns", "Each box that played gains or loses beads."
    colour, added, refilled = view.changes()[sight.box]
    what = counted(abs(added), f"{_bead(view, colour)} bead")
    why = "That move lost" if added < 0 else "It drew" if sight.outcome == DRAW else "That move won"
    verb = "gains" if added > 0 else "loses"
    after = " It is empty, so it gets one of each." if refilled else ""
    return "It learns", f"{why}, so box {box_number(view, sight.box)} {verb} {what}.{after}"
