"""The words of Settings, in English."""

SENTENCES = (
    """
setting.brightness: BRIGHTNESS
    {how}
setting.sound: SOUND
    {how}
setting.forget: FORGET
    Start this brain again.
    {how}
setting.game: GAME
    {how}
setting.teacher: TEACHER
    {how}
setting.starts: WHO STARTS
    {how}
setting.limit: LIMIT
    {how}
setting.selftest: SELF-TEST
    Check every part.
    {how}
setting.language: LANGUAGE
    {how}
setting.welcome: WELCOME
    {how}
setting.brain: BRAIN
    {how}
setting.to_choose: {name}
    1, 3: change   2: next
    White: leave
setting.standard_brain: The standard brains
""",
    """
setting.to_change: < {value} >
    1, 3: change   2: next
    White: leave
setting.to_start: 3: start   2: next
    White: leave
setting.value.en: English
setting.value.es: Español
setting.value.fr: Français
setting.value.on: on
setting.value.off: off
setting.value.game: a game
setting.value.story: my story
setting.value.self: myself
setting.value.random: random
setting.value.careful: careful
setting.value.perfect: perfect
setting.value.auto: so that I can win
setting.value.brain: I do
setting.value.visitor: you do
setting.value.alternate: we take turns
""",
)
