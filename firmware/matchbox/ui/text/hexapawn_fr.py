"""Hexapawn, in French."""

SENTENCES = (
    """
hexapawn.name: Hexapawn
hexapawn.title: {mode} Hex
hexapawn.rule: Fais traverser un pion !
hexapawn.new_game: EN PLACE !
    {starts}
    On prend en diagonale.
    Fais traverser un pion !
hexapawn.your_turn: À toi.
hexapawn.taken: Impossible.
hexapawn.hint: Suis la flèche.
hexapawn.no_hint: Boîte vide.
hexapawn.which: {note}
    Quel pion ?
    {choices}
hexapawn.where: {note}
    Vers où ?
    {choices}
hexapawn.pick.0: {button} : à gauche
hexapawn.pick.1: {button} : au milieu
hexapawn.pick.2: {button} : à droite
""",
    """
hexapawn.shake: À moi.
    Je secoue la
    boîte {box}...
hexapawn.bead.red: une perle
    rouge
hexapawn.bead.blue: une perle
    bleue
hexapawn.bead.green: une perle
    verte
hexapawn.bead.yellow: une perle
    jaune
hexapawn.drew: La boîte {box}
    me donne
    {bead}.
hexapawn.moved.brain: Mon coup :
    {move}
hexapawn.moved.visitor: Ton coup :
    {move}
hexapawn.moved.teacher: Entraîneur :
    {move}
hexapawn.steps.0: le pion
    de gauche
    avance.
hexapawn.steps.1: le pion
    du milieu
    avance.
""",
    """
hexapawn.steps.2: le pion
    de droite
    avance.
hexapawn.captures.0: le pion
    de gauche
    prend.
hexapawn.captures.1: le pion
    du milieu
    prend.
hexapawn.captures.2: le pion
    de droite
    prend.
hexapawn.crossed: {result}
    Un pion a
    traversé
    le plateau.
hexapawn.stuck.brain: {result}
    Je ne peux
    plus jouer.
hexapawn.stuck.visitor: {result}
    Tu ne peux
    plus jouer.
hexapawn.stuck.teacher: {result}
    L'entraîneur
    ne peut
    plus jouer.
""",
    """
hexapawn.resigned: {result}
    Ma boîte est
    vide, alors
    j'abandonne.
hexapawn.loses: J'apprends :
    la boîte {box}
    perd
    {bead}.
hexapawn.promise: Désormais,
    la boîte {box}
    n'a plus que
    ces coups.
hexapawn.promise.one: Désormais,
    la boîte {box}
    n'a plus que
    ce coup.
hexapawn.promise.zero: La boîte {box}
    est vide. Si
    je reviens ici,
    j'abandonne.
hexapawn.inside: Dans la
    boîte {box},
    mon coup {move}.
    Perles :
    {count} sur {began}
""",
)
