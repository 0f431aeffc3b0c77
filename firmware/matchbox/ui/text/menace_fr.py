"""Noughts and crosses, in French."""

SENTENCES = (
    """
menace.name: Morpion
menace.title: {mode} XO
menace.rule: Aligne trois ronds !
menace.new_game: EN PLACE !
    {starts}
    J'ai les X, tu as les O.
    Aligne trois ronds !
menace.your_turn: À toi.
menace.taken: Déjà prise.
menace.row: {note}
    Quelle ligne ?
    {first} : en haut
    {second} : au milieu
    {third} : en bas
menace.column: {note}
    Colonne ?
    {first} : à gauche
    {second} : au milieu
    {third} : à droite
menace.shake: À moi.
    Je secoue la
    boîte {box}...
menace.inside: Dans la
    boîte {box},
    mon coup {move}
""",
    """
menace.drew: Boîte {box} :
    {square}
menace.moved.brain: Mon coup :
    {square}
menace.moved.visitor: Toi :
    {square}
menace.moved.teacher: Entraîneur :
    {square}
menace.square.0: en haut
    à gauche
menace.square.1: en haut
    au milieu
menace.square.2: en haut
    à droite
menace.square.3: au milieu
    à gauche
menace.square.4: au
    centre
menace.square.5: au milieu
    à droite
menace.square.6: en bas
    à gauche
menace.square.7: en bas
    au milieu
menace.square.8: en bas
    à droite
""",
    """
menace.promise: Je ne jouerai
    plus jamais là
    avec la
    boîte {box}.
menace.over: {result}
menace.resigned: {result}
    Ma boîte est
    vide, alors
    j'abandonne.
menace.gains.one: J'apprends :
    la boîte {box}
    gagne {count}
    perle.
menace.gains: J'apprends :
    la boîte {box}
    gagne {count}
    perles.
menace.loses.one: J'apprends :
    la boîte {box}
    perd {count}
    perle.
menace.loses: J'apprends :
    la boîte {box}
    perd {count}
    perles.
""",
)
