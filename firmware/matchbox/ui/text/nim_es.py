"""Nim, in Spanish."""

SENTENCES = (
    """
nim.name: Nim
nim.title: {mode} {size}
nim.rule: ¡No quites la última!
nim.rule_wins: ¡Quita la última y ganas!
nim.new_game: EMPEZAMOS
    {starts}
    {rule}
nim.your_turn: TE TOCA
    Quedan {count} bolitas.
    Quita {first}, {second} o {third}.
nim.two_left: TE TOCA
    Quedan {count} bolitas.
    Quita {first} o {second}.
nim.one_left.one: TE TOCA
    Queda 1 bolita.
    Cualquier color la quita.
nim.one_left: TE TOCA
    Quedan {count} bolitas.
    Cualquier color quita 1.
""",
    """
nim.too_many: NO TANTAS
    Solo quedan {count} bolitas.
    Quita {first} o {second}.
nim.no_green: VERDE NO
    Quedan {count} bolitas.
    Quita {first} o {second}.
nim.open: ME TOCA
    Abro la caja {box}.
nim.shake: Agito la caja {box}...
nim.inside: Dentro de la caja {box}
nim.began: Empezó con {count} de cada.
nim.never_1: Aquí nunca quitaré {take}.
nim.never_2: Aquí nunca más {take} ni {other}.
nim.never_3: Está vacía: me rindo.
nim.promise: NUNCA MÁS
    Ya nunca quitaré {take}
    con la caja {box}.
""",
    """
nim.your_box: Te toca. Mi caja {box}:
nim.hint: Yo quitaría {take}.
nim.no_favourite: Aquí no tengo favorita.
nim.gap.one: Me salto la caja {box},
    y por eso sigue gris.
nim.gap: Me salto la {box} y la {other},
    y por eso siguen grises.
nim.red.one: roja
nim.red: rojas
nim.blue.one: azul
nim.blue: azules
nim.green.one: verde
nim.green: verdes
nim.gauge: {colour} ({take})
nim.drew: ME TOCA
    Caja {box}: sale {colour},
    así que quito {take}.
nim.took.brain.one: QUITÉ
    {count} bolita.
nim.took.brain: QUITÉ
    {count} bolitas.
""",
    """
nim.took.visitor.one: QUITASTE
    {count} bolita.
nim.took.visitor: QUITASTE
    {count} bolitas.
nim.took.teacher.one: ENTRENADOR
    Quitó {count} bolita.
nim.took.teacher: ENTRENADOR
    Quitó {count} bolitas.
nim.last.brain: {result}
    Quité
    la última bolita.
nim.last.visitor: {result}
    Quitaste
    la última bolita.
nim.last.teacher: {result}
    Mi rival quitó
    la última bolita.
nim.resigned.brain: {result}
    La caja {box} está vacía,
    así que me rindo.
""",
    """
nim.resigned.other: {result}
    La caja {box} está vacía,
    así que mi rival se rinde.
nim.gains.one: APRENDO
    La caja {box} gana
    una bolita {colour}.
nim.gains: APRENDO
    La caja {box} gana
    {count} bolitas {colour}.
nim.loses.one: APRENDO
    La caja {box} pierde
    una bolita {colour}.
nim.loses: APRENDO
    La caja {box} pierde
    {count} bolitas {colour}.
nim.refilled.one: APRENDO
    La caja {box} pierde
    una bolita {colour}.
    ¡Vacía! Una de cada color.
""",
    """
nim.refilled: APRENDO
    La caja {box} pierde
    {count} bolitas {colour}.
    ¡Vacía! Una de cada color.
""",
)
