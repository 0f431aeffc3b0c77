"""The story, in English."""

SENTENCES = (
    """
story.red: red
story.blue: blue
story.green: green
story.hello: TEACH ME!
    Take turns to take 1, 2
    or 3 beads. Whoever takes
    the last one loses.
story.boxes: NO IDEA
    I don't know how to play.
    I just pick a bead from a
    box, without looking.
story.shake: MY TURN
    I shake box {box}...
story.drawn: I DREW...
    a {colour} bead,
    so I take {take}.
story.help: YOUR TURN
    Leave me the last bead.
    Press {button} to take {take}.
story.not_that: NOT THAT
    Press {button} to take {take}.
""",
    """
story.blame: BAD BEAD!
    This {colour} bead
    made me lose.
story.thrown: GOODBYE!
    I throw the {colour} bead
    away. Now I can never
    make that mistake again.
story.lucky: JUST LUCK
    I happened to draw green.
    I still have bad beads.
    Try again!
story.missed: SO CLOSE!
    You could have won that.
    Next time, I will help.
story.unbeatable: UNBEATABLE
    Only the good bead is left.
    Now I always win on 4.
    You taught me that!
story.bigger: 12 BEADS
    That needs too many
    games to teach by hand,
    so I will practise.
""",
    """
story.practising: PRACTICE
    I play against myself.
    Good beads get copied.
    Bad beads get thrown out.
story.pattern: A PATTERN!
    Each light is one box, in
    its favourite colour:
    red, blue, green, grey.
story.challenge: BEAT ME?
    Nobody told me the trick.
    Can you beat me now?
story.beaten: GOT YOU!
    My beads know a trick.
    Let me show you.
story.upset: WELL DONE
    I drew a rare bad bead,
    and you took your chance.
    Now see my trick.
""",
    """
story.secret: MY SECRET
    This time you start.
    Press the colour that
    my box likes best.
story.end: YOU DID IT!
    The trick is to leave 9,
    then 5, then 1. I found it
    with nothing but beads.
""",
)
