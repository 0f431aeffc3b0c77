"""The words of the self-test, in English."""

SENTENCES = (
    """
test.title: SELF-TEST
test.colour: Every light
    should be {colour}.
test.faint: Every light should
    glow very faintly.
test.walk: One light walks
    from 1 to {count}.
test.edges: All four edges
    should show,
    with no stray dots.
test.scale: You should hear
    a scale.
test.press: Press {colour}.
test.verdicts: {verdicts}
test.works: {colour} works
test.stuck: {colour} is stuck down
test.dead: {colour} did not answer
test.swapped: {colour} is wired as {other}
""",
)
