"""Noughts and crosses, in Spanish."""

SENTENCES = (
    """
menace.name: Tres en raya
menace.title: {mode} XO
menace.rule: ¡Haz tres en raya!
menace.new_game: EMPEZAMOS
    {starts}
    Yo soy X y tú eres O.
    ¡Haz tres en raya!
menace.your_turn: Te toca.
menace.taken: Está ocupada.
menace.row: {note}
    ¿Qué fila?
    {first}: arriba
    {second}: en medio
    {third}: abajo
menace.column: {note}
    ¿Columna?
    {first}: izquierda
    {second}: en medio
    {third}: derecha
menace.shake: Me toca.
    Agito la
    caja {box}...
menace.inside: Dentro de
    la caja {box},
    mi jugada {move}
menace.drew: Caja {box}:
    {square}
""",
    """
menace.moved.brain: Mi jugada:
    {square}
menace.moved.visitor: Tú:
    {square}
menace.moved.teacher: Entrenador:
    {square}
menace.square.0: arriba a la
    izquierda
menace.square.1: arriba
    en medio
menace.square.2: arriba a la
    derecha
menace.square.3: en medio a la
    izquierda
menace.square.4: en el
    centro
menace.square.5: en medio a la
    derecha
menace.square.6: abajo a la
    izquierda
menace.square.7: abajo
    en medio
menace.square.8: abajo a la
    derecha
""",
    """
menace.promise: Nunca más
    jugaré ahí
    con la
    caja {box}.
menace.over: {result}
menace.resigned: {result}
    Mi caja está
    vacía, así que
    me rindo.
menace.gains.one: Aprendo:
    la caja {box}
    gana {count}
    bolita.
menace.gains: Aprendo:
    la caja {box}
    gana {count}
    bolitas.
menace.loses.one: Aprendo:
    la caja {box}
    pierde {count}
    bolita.
menace.loses: Aprendo:
    la caja {box}
    pierde {count}
    bolitas.
""",
)
