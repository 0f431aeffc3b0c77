"""Nim, in French."""

SENTENCES = (
    """
nim.name: Nim
nim.title: {mode} {size}
nim.rule: Ne prends pas la dernière !
nim.rule_wins: Prends la dernière perle !
nim.new_game: EN PLACE !
    {starts}
    {rule}
nim.your_turn: À TOI
    Il reste {count} perles.
    Prends-en {first}, {second} ou {third}.
nim.two_left: À TOI
    Il reste {count} perles.
    Prends-en {first} ou {second}.
nim.one_left.one: À TOI
    Il reste 1 perle.
    Toute couleur la prend.
nim.one_left: À TOI
    Il reste {count} perles.
    Toute couleur en prend 1.
""",
    """
nim.too_many: C'EST TROP
    Il ne reste que {count} perles.
    Prends-en {first} ou {second}.
nim.no_green: PAS VERT
    Il reste {count} perles.
    Prends-en {first} ou {second}.
nim.open: À MOI
    J'ouvre la boîte {box}.
nim.shake: Je secoue la boîte {box}...
nim.inside: Dans la boîte {box}
nim.began: Au début : {count} de chaque.
nim.never_1: Ici, plus jamais {take}.
nim.never_2: Ici, plus jamais {take} ni {other}.
nim.never_3: Elle est vide : j'abandonne.
""",
    """
nim.promise: POUR DE BON
    Avec la boîte {box}, je n'en
    prendrai plus jamais {take}.
nim.your_box: À toi. Ma boîte {box} :
nim.hint: J'en prendrais {take}.
nim.no_favourite: Ici, pas de préférence.
nim.gap.one: Je saute la boîte {box} :
    elle reste donc grise.
nim.gap: Je saute la {box} et la {other} :
    elles restent grises.
nim.red.one: rouge
nim.red: rouges
nim.blue.one: bleue
nim.blue: bleues
nim.green.one: verte
nim.green: vertes
nim.gauge: {colour} ({take})
""",
    """
nim.drew: À MOI
    Boîte {box} : perle {colour},
    donc j'en prends {take}.
nim.took.brain.one: J'AI PRIS
    {count} perle.
nim.took.brain: J'AI PRIS
    {count} perles.
nim.took.visitor.one: TU AS PRIS
    {count} perle.
nim.took.visitor: TU AS PRIS
    {count} perles.
nim.took.teacher.one: ENTRAÎNEUR
    Il a pris {count} perle.
nim.took.teacher: ENTRAÎNEUR
    Il a pris {count} perles.
nim.last.brain: {result}
    J'ai pris
    la dernière perle.
nim.last.visitor: {result}
    Tu as pris
    la dernière perle.
""",
    """
nim.last.teacher: {result}
    Mon adversaire a pris
    la dernière perle.
nim.resigned.brain: {result}
    La boîte {box} est vide,
    alors j'abandonne.
nim.resigned.other: {result}
    La boîte {box} est vide :
    mon adversaire abandonne.
nim.gains.one: J'APPRENDS
    La boîte {box} gagne
    une perle {colour}.
nim.gains: J'APPRENDS
    La boîte {box} gagne
    {count} perles {colour}.
nim.loses.one: J'APPRENDS
    La boîte {box} perd
    une perle {colour}.
nim.loses: J'APPRENDS
    La boîte {box} perd
    {count} perles {colour}.
""",
    """
nim.refilled.one: J'APPRENDS
    La boîte {box} perd
    une perle {colour}.
    Vide ! Une de chaque.
nim.refilled: J'APPRENDS
    La boîte {box} perd
    {count} perles {colour}.
    Vide ! Une de chaque.
""",
)
