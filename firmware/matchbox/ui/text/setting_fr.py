"""The words of Settings, in French."""

SENTENCES = (
    """
setting.brightness: LUMIÈRE
    {how}
setting.sound: SON
    {how}
setting.forget: OUBLIER
    Repartir de zéro.
    {how}
setting.game: JEU
    {how}
setting.teacher: ENTRAÎNEUR
    {how}
setting.starts: QUI DÉBUTE
    {how}
setting.limit: LIMITE
    {how}
setting.selftest: AUTOTEST
    Vérifie chaque pièce.
    {how}
setting.language: LANGUE
    {how}
setting.welcome: ACCUEIL
    {how}
setting.brain: CERVEAU
    {how}
setting.to_choose: {name}
    1, 3 : changer   2 : suite
    Blanc : quitter
setting.standard_brain: Les cerveaux de base
""",
    """
setting.to_change: < {value} >
    1, 3 : changer   2 : suite
    Blanc : quitter
setting.to_start: 3 : lancer   2 : suite
    Blanc : quitter
setting.value.en: English
setting.value.es: Español
setting.value.fr: Français
setting.value.on: oui
setting.value.off: non
setting.value.game: une partie
setting.value.story: mon histoire
setting.value.self: moi-même
setting.value.random: au hasard
setting.value.careful: prudent
setting.value.perfect: parfait
setting.value.auto: pour pouvoir gagner
setting.value.brain: moi
setting.value.visitor: toi
setting.value.alternate: chacun son tour
""",
)
