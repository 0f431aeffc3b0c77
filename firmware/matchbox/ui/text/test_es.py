"""The words of the self-test, in Spanish."""

SENTENCES = (
    """
test.title: AUTOPRUEBA
test.colour: Todas las luces deben
    verse de color {colour}.
test.faint: Todas las luces deben
    brillar muy poco.
test.walk: Una luz avanza
    del 1 al {count}.
test.edges: Deben verse
    los cuatro bordes,
    sin puntos sueltos.
test.scale: Debe sonar
    una escala.
test.press: Pulsa el {colour}.
test.verdicts: {verdicts}
test.works: el {colour} funciona
test.stuck: el {colour} está atascado
test.dead: el {colour} no responde
test.swapped: el {colour} hace de {other}
""",
)
