"""Noughts and crosses, in English."""

SENTENCES = (
    """
menace.name: Noughts and crosses
menace.title: {mode} XO
menace.rule: Get three in a row!
menace.new_game: NEW GAME
    {starts}
    I am X, you are O.
    Get three in a row!
menace.your_turn: Your turn.
menace.taken: That's taken.
menace.row: {note}
    Which row?
    {first}: top
    {second}: middle
    {third}: bottom
menace.column: {note}
    Column?
    {first}: left
    {second}: middle
    {third}: right
menace.shake: My turn.
    I shake
    box {box}...
menace.inside: Inside
    box {box},
    my move {move}
menace.drew: Box {box}:
    {square}
""",
    """
menace.moved.brain: My move:
    {square}
menace.moved.visitor: You:
    {square}
menace.moved.teacher: Teacher:
    {square}
menace.square.0: top
    left
menace.square.1: top
    middle
menace.square.2: top
    right
menace.square.3: middle
    left
menace.square.4: the
    centre
menace.square.5: middle
    right
menace.square.6: bottom
    left
menace.square.7: bottom
    middle
menace.square.8: bottom
    right
menace.promise: I will never
    play there
    again from
    box {box}.
menace.over: {result}
""",
    """
menace.resigned: {result}
    My box is
    empty, so
    I give up.
menace.gains.one: I learn:
    box {box}
    gains {count}
    bead.
menace.gains: I learn:
    box {box}
    gains {count}
    beads.
menace.loses.one: I learn:
    box {box}
    loses {count}
    bead.
menace.loses: I learn:
    box {box}
    loses {count}
    beads.
""",
)
