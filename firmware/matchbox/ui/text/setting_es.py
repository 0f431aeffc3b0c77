"""The words of Settings, in Spanish."""

SENTENCES = (
    """
setting.brightness: BRILLO
    {how}
setting.sound: SONIDO
    {how}
setting.forget: OLVIDAR
    Empezar de cero.
    {how}
setting.game: JUEGO
    {how}
setting.teacher: ENTRENADOR
    {how}
setting.starts: EMPIEZA
    {how}
setting.limit: LÍMITE
    {how}
setting.selftest: AUTOPRUEBA
    Revisa cada pieza.
    {how}
setting.language: IDIOMA
    {how}
setting.welcome: AL LLEGAR
    {how}
setting.brain: CEREBRO
    {how}
setting.to_choose: {name}
    1, 3: cambiar   2: seguir
    Blanco: salir
setting.standard_brain: Los cerebros de serie
""",
    """
setting.to_change: < {value} >
    1, 3: cambiar   2: seguir
    Blanco: salir
setting.to_start: 3: empezar   2: seguir
    Blanco: salir
setting.value.en: English
setting.value.es: Español
setting.value.fr: Français
setting.value.on: sí
setting.value.off: no
setting.value.game: una partida
setting.value.story: mi cuento
setting.value.self: yo mismo
setting.value.random: al azar
setting.value.careful: prudente
setting.value.perfect: perfecto
setting.value.auto: para que pueda ganar
setting.value.brain: yo
setting.value.visitor: tú
setting.value.alternate: por turnos
""",
)
