"""The story, in Spanish."""

SENTENCES = (
    """
story.red: roja
story.blue: azul
story.green: verde
story.hello: ¡ENSÉÑAME!
    Quitamos 1, 2 o 3 bolitas
    por turnos. Quien quita
    la última, pierde.
story.boxes: NI IDEA
    No sé jugar. Solo saco
    una bolita de una caja,
    sin mirar.
story.shake: ME TOCA
    Agito la caja {box}...
story.drawn: HA SALIDO...
    una bolita {colour},
    así que quito {take}.
story.help: TE TOCA
    Déjame la última bolita.
    Pulsa {button} y quita {take}.
story.not_that: ESE NO
    Pulsa {button} y quita {take}.
""",
    """
story.blame: ¡QUÉ MALA!
    Esta bolita {colour}
    me hizo perder.
story.thrown: ¡ADIÓS!
    Tiro la bolita {colour}.
    Ya nunca podré
    repetir ese error.
story.lucky: FUE SUERTE
    Salió verde por azar.
    Aún tengo bolitas malas.
    ¡Prueba otra vez!
story.missed: ¡POR POCO!
    Podías haber ganado.
    La próxima vez te ayudo.
story.unbeatable: INVENCIBLE
    Solo queda la buena.
    Con 4, ya gano siempre.
    ¡Me lo enseñaste tú!
""",
    """
story.bigger: 12 BOLITAS
    Son demasiadas partidas
    para enseñarme a mano,
    así que voy a practicar.
story.practising: PRACTICO
    Juego contra mí.
    Copio las bolitas buenas
    y tiro las malas.
story.pattern: ¡UN PATRÓN!
    Cada luz es una caja, con
    su color favorito: rojo,
    azul, verde, gris.
story.challenge: ¿ME GANAS?
    Nadie me dijo el truco.
    ¿Puedes ganarme ahora?
story.beaten: ¡TE GANÉ!
    Mis bolitas tienen truco.
    Te lo enseño.
""",
    """
story.upset: ¡MUY BIEN!
    Saqué una bolita mala,
    y lo aprovechaste.
    Ahora mira mi truco.
story.secret: MI SECRETO
    Esta vez empiezas tú.
    Pulsa el color favorito
    de mi caja.
story.end: ¡LO TIENES!
    El truco es dejar 9,
    luego 5 y luego 1. Lo
    descubrí solo con bolitas.
""",
)
