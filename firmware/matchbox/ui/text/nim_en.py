"""Nim, in English."""

SENTENCES = (
    """
nim.name: Nim
nim.title: {mode} {size}
nim.rule: Don't take the last bead!
nim.rule_wins: Take the last bead to win!
nim.new_game: NEW GAME
    {starts}
    {rule}
nim.your_turn: YOUR TURN
    {count} beads left.
    Take {first}, {second} or {third}.
nim.two_left: YOUR TURN
    {count} beads left.
    Take {first} or {second}.
nim.one_left.one: YOUR TURN
    1 bead left.
    Any colour takes it.
nim.one_left: YOUR TURN
    {count} beads left.
    Any colour takes 1.
nim.too_many: TOO MANY
    Only {count} beads left.
    Take {first} or {second}.
""",
    """
nim.no_green: NOT GREEN
    {count} beads left.
    Take {first} or {second}.
nim.open: MY TURN
    I open box {box}.
nim.shake: I shake box {box}...
nim.inside: Inside box {box}
nim.began: It began with {count} of each.
nim.never_1: I will never take {take} here.
nim.never_2: Never {take} or {other} here again.
nim.never_3: It is empty, so I give up.
nim.promise: FOR GOOD
    I will never take {take}
    from box {box} again.
nim.your_box: Your turn. My box {box}:
nim.hint: I would take {take}.
nim.no_favourite: I have no favourite here.
""",
    """
nim.gap.one: I jump over box {box},
    so it stays grey.
nim.gap: I jump over {box} and {other},
    so they stay grey.
nim.red: red
nim.blue: blue
nim.green: green
nim.gauge: {colour} ({take})
nim.drew: MY TURN
    Box {box}: drew {colour},
    takes {take}.
nim.took.brain.one: I TOOK
    {count} bead.
nim.took.brain: I TOOK
    {count} beads.
nim.took.visitor.one: YOU TOOK
    {count} bead.
nim.took.visitor: YOU TOOK
    {count} beads.
nim.took.teacher.one: TEACHER
    took {count} bead.
nim.took.teacher: TEACHER
    took {count} beads.
""",
    """
nim.last.brain: {result}
    I took
    the last bead.
nim.last.visitor: {result}
    You took
    the last bead.
nim.last.teacher: {result}
    The other side took
    the last bead.
nim.resigned.brain: {result}
    Box {box} is empty,
    so I give up.
nim.resigned.other: {result}
    Box {box} is empty, so
    the other side gives up.
nim.gains.one: I LEARN
    Box {box}
    gains a {colour} bead.
nim.gains: I LEARN
    Box {box}
    gains {count} {colour} beads.
nim.loses.one: I LEARN
    Box {box}
    loses a {colour} bead.
""",
    """
nim.loses: I LEARN
    Box {box}
    loses {count} {colour} beads.
nim.refilled.one: I LEARN
    Box {box}
    loses a {colour} bead.
    Empty! One of each.
nim.refilled: I LEARN
    Box {box}
    loses {count} {colour} beads.
    Empty! One of each.
""",
)
