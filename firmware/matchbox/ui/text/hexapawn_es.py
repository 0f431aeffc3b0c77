"""Hexapawn, in Spanish."""

SENTENCES = (
    """
hexapawn.name: Hexapawn
hexapawn.title: {mode} Hex
hexapawn.rule: ¡Lleva un peón al otro lado!
hexapawn.new_game: EMPEZAMOS
    {starts}
    Se captura en diagonal.
    ¡Llega al otro lado!
hexapawn.your_turn: Te toca.
hexapawn.taken: No se puede.
hexapawn.hint: Usa la flecha.
hexapawn.no_hint: Caja vacía.
hexapawn.which: {note}
    ¿Qué peón?
    {choices}
hexapawn.where: {note}
    ¿Adónde?
    {choices}
hexapawn.pick.0: {button}: izquierda
hexapawn.pick.1: {button}: en medio
hexapawn.pick.2: {button}: derecha
""",
    """
hexapawn.shake: Me toca.
    Agito la
    caja {box}...
hexapawn.bead.red: una bolita
    roja
hexapawn.bead.blue: una bolita
    azul
hexapawn.bead.green: una bolita
    verde
hexapawn.bead.yellow: una bolita
    amarilla
hexapawn.drew: La caja {box}
    me da
    {bead}.
hexapawn.moved.brain: Mi jugada:
    {move}
hexapawn.moved.visitor: Tu jugada:
    {move}
hexapawn.moved.teacher: Entrenador:
    {move}
hexapawn.steps.0: avanza el
    peón de la
    izquierda.
hexapawn.steps.1: avanza el
    peón de
    en medio.
""",
    """
hexapawn.steps.2: avanza el
    peón de la
    derecha.
hexapawn.captures.0: captura con
    el peón de la
    izquierda.
hexapawn.captures.1: captura con
    el peón de
    en medio.
hexapawn.captures.2: captura con
    el peón de la
    derecha.
hexapawn.crossed: {result}
    Un peón
    llegó al
    otro lado.
hexapawn.stuck.brain: {result}
    No puedo
    mover.
hexapawn.stuck.visitor: {result}
    No puedes
    mover.
hexapawn.stuck.teacher: {result}
    El entrenador
    no puede
    mover.
""",
    """
hexapawn.resigned: {result}
    Mi caja está
    vacía, así que
    me rindo.
hexapawn.loses: Aprendo:
    la caja {box}
    pierde
    {bead}.
hexapawn.promise: Desde ahora,
    la caja {box}
    solo tiene
    estas flechas.
hexapawn.promise.one: Desde ahora,
    la caja {box}
    solo tiene
    esta flecha.
hexapawn.promise.zero: La caja {box}
    quedó vacía.
    Si vuelvo aquí,
    me rindo.
hexapawn.inside: Dentro de
    la caja {box},
    mi jugada {move}.
    Bolitas:
    {count} de {began}
""",
)
