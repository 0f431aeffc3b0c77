"""The words of the self-test, in French."""

SENTENCES = (
    """
test.title: AUTOTEST
test.colour: Tout doit s'allumer
    en {colour}.
test.faint: Tout doit s'allumer
    très faiblement.
test.walk: Une lumière avance
    de 1 à {count}.
test.edges: On doit voir
    les quatre bords,
    sans point isolé.
test.scale: On doit entendre
    une gamme.
test.press: Appuie sur le {colour}.
test.verdicts: {verdicts}
test.works: le {colour} marche
test.stuck: le {colour} est coincé
test.dead: le {colour} ne répond pas
test.swapped: {colour} câblé en {other}
""",
)
