"""Every sentence of the gadget, in English.

A whole screen is a headline of about ten letters, and up to three lines of about 24. Beside a
board there is room for five lines of about twelve.
"""

SENTENCES: "dict[str, str | tuple[str, str]]" = {
    # The top and foot of the screen
    "mode.play": "Play",
    "mode.brain": "Brain",
    "mode.train": "Train",
    "mode.demo": "Demo",
    "mode.size": "Size",
    "mode.settings": "Settings",
    "mode.selftest": "Self-test",
    "title_locked": "{title} lock",
    "generation": "Gen {count}",
    "no_games": "No games",
    "wins": "Wins {percent}%",
    "draws": "Draws {percent}%",
    "strength": "Strength {percent}%",
    "chart.wins": "wins",
    "chart.draws": "draws",
    # The buttons, and the beads of their colours
    "red": "red",
    "blue": "blue",
    "green": "green",
    "white": "white",
    # Play
    "welcome": "PLAY ME!\nPress any colour.\n{note}",
    "invite": "I CAN LEARN\nPress any colour.\n{note}",
    "starts.brain": "I start.",
    "starts.visitor": "You start.",
    "starts.teacher": "The teacher starts.",
    "brain_won": "I WIN!",
    "visitor_won": "YOU WIN!",
    "brain_lost": "I LOSE",
    "drawn": "A DRAW",
    "again": (
        "AGAIN?\n{count} box changed.\nPress any colour.",
        "AGAIN?\n{count} boxes changed.\nPress any colour.",
    ),
    "for_fun": "AGAIN?\nI have finished learning.\nThis is just for fun.",
    # Train, Demo and Size
    "against.self": "Playing against myself.",
    "against.random": "Teacher: random.",
    "against.careful": "Teacher: careful.",
    "against.perfect": "Teacher: perfect.",
    "train": "TRAIN\n{against}\n1: one game   2: ten\n3: to the limit",
    "training": "LEARNING\n{against}\nAny button stops.",
    "all_done": "ALL DONE\nI stop learning at\ngeneration {limit}.",
    "demo_sizes": "DEMO\n{choices}",
    "demo_teachers": "DEMO\n{choices}",
    "sizes": "SIZE\n{choices}",
    "pick_size": "{button}: {size} beads",
    "pick_this_size": "> {button}: {size} beads <",
    "pick.random": "{button}: random teacher",
    "pick.careful": "{button}: careful teacher",
    "pick.perfect": "{button}: perfect teacher",
    "beat_me": "BEAT ME?\nI have had {count} games.\nPress any colour.",
    "demo_gave_up": "I GIVE UP\nMy first box is empty.\nPress any colour.",
    # Forgetting, and the fair lock
    "forget": "FORGET?\nLose all I have learned?\nHold 1 (red) to start\nthis brain again.",
    "gave_up": "I GIVE UP\nMy first box is empty.\nHold 1 (red) to start\nthis brain again.",
    "gave_up_locked": "I GIVE UP\nMy first box is empty.\nUnlock me to start again.",
    "locked": "LOCKED\nPlay, Brain and Demo only.",
    "unlocked": "UNLOCKED\nEverything is back.",
    "settings_locked": "LOCKED\nSettings are shut.",
    # Settings
    "setting.brightness": "BRIGHTNESS\n{how}",
    "setting.sound": "SOUND\n{how}",
    "setting.forget": "FORGET\nStart this brain again.\n{how}",
    "setting.game": "GAME\n{how}",
    "setting.teacher": "TEACHER\n{how}",
    "setting.starts": "WHO STARTS\n{how}",
    "setting.limit": "LIMIT\n{how}",
    "setting.selftest": "SELF-TEST\nCheck every part.\n{how}",
    "how_to_change": "< {value} >\n1, 3: change   2: next\nWhite: leave",
    "how_to_start": "3: start   2: next\nWhite: leave",
    "value.on": "on",
    "value.off": "off",
    "value.self": "myself",
    "value.random": "random",
    "value.careful": "careful",
    "value.perfect": "perfect",
    "value.auto": "so that I can win",
    "value.brain": "I do",
    "value.visitor": "you do",
    "value.alternate": "we take turns",
    # The self-test
    "test": "SELF-TEST",
    "test.colour": "Every light\nshould be {colour}.",
    "test.walk": "One light walks\nfrom 1 to {count}.",
    "test.edges": "All four edges\nshould show,\nwith no stray dots.",
    "test.scale": "You should hear\na scale.",
    "test.press": "Press {colour}.",
    "test.verdicts": "{verdicts}",
    "test.works": "{colour} works",
    "test.stuck": "{colour} is stuck down",
    "test.dead": "{colour} did not answer",
    "test.swapped": "{colour} is wired as {other}",
    # Troubles: two lines for the screen, and more for the serial port
    "oops": "OOPS\nSomething went wrong.\nMy brain is safe.",
    "trouble.error": "Something went wrong:\nrun matchbox doctor\nthe brains are safe",
    "trouble.no_memory": "Out of memory:\nrestart me\nuntil then, the same brain stays in use",
    "trouble.flash_full": (
        "The flash is full:\ncannot save\nerror {error}; what was saved before is safe"
    ),
    "trouble.flash_fault": (
        "A flash fault:\ncannot save\nerror {error}; what was saved before is safe"
    ),
    "trouble.brain_newer": (
        "Brain {brain}\nis too new to read\nit is left alone; new games are not saved"
    ),
    "trouble.brain_hurt": (
        "Brain {brain}\nhad a damaged save\n{games} games were kept; damaged files go to damaged/"
    ),
    "trouble.chosen_newer": "The saved size and lock\nare too new\nthey are left alone",
    "trouble.chosen_spare": "The saved size and lock\nhad a damaged copy\nthe other one was used",
    "trouble.chosen_lost": (
        "The saved size and lock\nare damaged\nstarting unlocked, with the smallest pile"
    ),
    "trouble.settings_newer": (
        "settings.txt\nis too new\nit is from a newer release, and will not be changed"
    ),
    "trouble.settings_too_long": (
        "settings.txt\nis too long\nthe most is {most} bytes; using the defaults"
    ),
    "trouble.settings_damaged": "settings.txt\nwas damaged\nusing the defaults",
    "trouble.setting_not_saved": "settings.txt\nis too long\na setting was changed but not saved",
    "trouble.setting_twice": "settings.txt line {line}:\n{name} twice\nthe last one counts",
    "trouble.setting_unknown": "settings.txt line {line}:\n{name}?\nthere is no such setting",
    "trouble.bad_value": (
        "settings.txt line {line}:\nbad {name}\n'{value}' is not one of its choices; using {usual}"
    ),
    "trouble.bad_pin": (
        "settings.txt line {line}:\nbad {name}\nGP{value} is in use, or cannot do that job; "
        "using {usual}"
    ),
    # Nim
    "value.nim": "Nim",
    "nim.title": "{mode} {size}",
    "nim.rule": "Don't take the last bead!",
    "nim.new_game": "NEW GAME\n{starts}\nDon't take the last bead!",
    "nim.your_turn": "YOUR TURN\n{count} beads left.\nTake 1, 2 or 3.",
    "nim.two_left": "YOUR TURN\n2 beads left.\nTake 1 or 2.",
    "nim.one_left": "YOUR TURN\n1 bead left.\nTake 1.",
    "nim.too_many": ("TOO MANY\nOnly {count} bead left.", "TOO MANY\nOnly {count} beads left."),
    "nim.open": "MY TURN\nI open box {box}.",
    "nim.shake": "I shake box {box}...",
    "nim.inside": "Inside box {box}",
    "nim.gauge": "{colour} ({take})",
    "nim.drew": "MY TURN\nBox {box}: drew {colour},\ntakes {take}.",
    "nim.took.brain": ("I TOOK\n{count} bead.", "I TOOK\n{count} beads."),
    "nim.took.visitor": ("YOU TOOK\n{count} bead.", "YOU TOOK\n{count} beads."),
    "nim.took.teacher": ("TEACHER\ntook {count} bead.", "TEACHER\ntook {count} beads."),
    "nim.last.brain": "{result}\nI took\nthe last bead.",
    "nim.last.visitor": "{result}\nYou took\nthe last bead.",
    "nim.last.teacher": "{result}\nThe other side took\nthe last bead.",
    "nim.gains": "I LEARN\nBox {box}\ngains a {colour} bead.",
    "nim.loses": "I LEARN\nBox {box}\nloses a {colour} bead.",
    "nim.refilled": "I LEARN\nBox {box}\nloses a {colour} bead.\nEmpty! One of each.",
    # Noughts and crosses
    "value.menace": "Noughts and crosses",
    "menace.title": "{mode} XO",
    "menace.rule": "Get three in a row!",
    "menace.new_game": "NEW GAME\n{starts}\nI am X, you are O.\nGet three in a row!",
    "menace.your_turn": "Your turn.",
    "menace.taken": "That's taken.",
    "menace.row": "{note}\nWhich row?\n1: top\n2: middle\n3: bottom",
    "menace.column": "{note}\nColumn?\n1: left\n2: middle\n3: right",
    "menace.shake": "My turn.\nI shake\nbox {box}...",
    "menace.inside": "Inside\nbox {box},\nmy move {move}",
    "menace.drew": "Box {box}:\n{square}",
    "menace.moved.brain": "My move:\n{square}",
    "menace.moved.visitor": "You:\n{square}",
    "menace.moved.teacher": "Teacher:\n{square}",
    "menace.square.0": "top\nleft",
    "menace.square.1": "top\nmiddle",
    "menace.square.2": "top\nright",
    "menace.square.3": "middle\nleft",
    "menace.square.4": "the\ncentre",
    "menace.square.5": "middle\nright",
    "menace.square.6": "bottom\nleft",
    "menace.square.7": "bottom\nmiddle",
    "menace.square.8": "bottom\nright",
    "menace.over": "{result}",
    "menace.resigned": "{result}\nMy box is\nempty, so\nI give up.",
    "menace.gains": (
        "I learn:\nbox {box}\ngains {count}\nbead.",
        "I learn:\nbox {box}\ngains {count}\nbeads.",
    ),
    "menace.loses": (
        "I learn:\nbox {box}\nloses {count}\nbead.",
        "I learn:\nbox {box}\nloses {count}\nbeads.",
    ),
}
