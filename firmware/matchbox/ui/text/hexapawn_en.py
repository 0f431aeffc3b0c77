"""Hexapawn, in English."""

SENTENCES = (
    """
hexapawn.name: Hexapawn
hexapawn.title: {mode} Hex
hexapawn.rule: Get a pawn to the far row!
hexapawn.new_game: NEW GAME
    {starts}
    Pawns capture diagonally.
    Reach the far row to win!
hexapawn.your_turn: Your turn.
hexapawn.taken: Not that one.
hexapawn.hint: Use an arrow.
hexapawn.no_hint: Empty box.
hexapawn.which: {note}
    Which pawn?
    {choices}
hexapawn.where: {note}
    Where to?
    {choices}
hexapawn.pick.0: {button}: left
hexapawn.pick.1: {button}: middle
hexapawn.pick.2: {button}: right
hexapawn.shake: My turn.
    I shake
    box {box}...
""",
    """
hexapawn.bead.red: a red bead
hexapawn.bead.blue: a blue bead
hexapawn.bead.green: a green bead
hexapawn.bead.yellow: a yellow bead
hexapawn.drew: Box {box}
    gives me
    {bead}.
hexapawn.moved.brain: My move:
    {move}
hexapawn.moved.visitor: Your move:
    {move}
hexapawn.moved.teacher: Teacher:
    {move}
hexapawn.steps.0: left pawn
    steps.
hexapawn.steps.1: middle pawn
    steps.
hexapawn.steps.2: right pawn
    steps.
hexapawn.captures.0: left pawn
    captures.
hexapawn.captures.1: middle pawn
    captures.
""",
    """
hexapawn.captures.2: right pawn
    captures.
hexapawn.crossed: {result}
    A pawn has
    reached the
    far row.
hexapawn.stuck.brain: {result}
    I cannot
    move.
hexapawn.stuck.visitor: {result}
    You cannot
    move.
hexapawn.stuck.teacher: {result}
    The teacher
    cannot move.
hexapawn.resigned: {result}
    My box is
    empty, so
    I give up.
hexapawn.loses: I learn:
    box {box}
    loses
    {bead}.
hexapawn.promise: From now on,
    box {box} has
    only these
    moves.
""",
    """
hexapawn.promise.one: From now on,
    box {box} has
    only this
    move.
hexapawn.promise.zero: Box {box} is
    empty. Next
    time, I will
    give up here.
hexapawn.inside: Inside
    box {box},
    my move {move}.
    Beads left:
    {count} of {began}
""",
)
