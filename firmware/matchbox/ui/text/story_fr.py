"""The story, in French."""

SENTENCES = (
    """
story.red: rouge
story.blue: bleue
story.green: verte
story.hello: AIDE-MOI !
    Chacun prend 1, 2 ou 3
    perles. Celui qui prend
    la dernière a perdu.
story.boxes: AU HASARD
    Je ne sais pas jouer.
    Je tire une perle d'une
    boîte, sans regarder.
story.shake: À MOI
    Je secoue la boîte {box}...
story.drawn: J'AI TIRÉ...
    une perle {colour},
    donc j'en prends {take}.
story.help: À TOI
    Laisse-moi la dernière.
    Prends-en {take} : bouton {button}.
story.not_that: PAS ÇA
    Prends-en {take} : bouton {button}.
""",
    """
story.blame: MAUVAISE !
    Cette perle {colour}
    m'a fait perdre.
story.thrown: ADIEU !
    Je jette la perle {colour}.
    Je ne ferai plus jamais
    cette erreur.
story.lucky: LA CHANCE !
    J'ai tiré la verte, mais
    il en reste de mauvaises.
    Essaie encore !
story.missed: PRESQUE !
    Tu pouvais gagner.
    Maintenant, je t'aide.
story.unbeatable: IMBATTABLE
    Il ne reste que la bonne.
    Avec 4, je gagne toujours.
    C'est grâce à toi !
""",
    """
story.bigger: 12 PERLES
    Ce serait trop long à
    m'apprendre à la main,
    alors je m'entraîne.
story.practising: JE RÉVISE
    Je joue contre moi-même.
    Je copie les bonnes perles
    et je jette les mauvaises.
story.pattern: UN MOTIF !
    Chaque boîte montre sa
    couleur préférée : rouge,
    bleu, vert, gris.
story.challenge: BATS-MOI !
    On ne m'a pas dit l'astuce.
    Peux-tu encore me battre ?
story.beaten: JE T'AI EU !
    Mes perles ont une astuce.
    Je vais te la montrer.
""",
    """
story.upset: BRAVO !
    J'ai tiré une mauvaise
    perle, et tu en as profité.
    Voici mon astuce.
story.secret: MON SECRET
    Cette fois, tu commences.
    Appuie sur la couleur
    préférée de ma boîte.
story.end: BIEN JOUÉ !
    L'astuce : en laisser 9,
    puis 5, puis 1. Je l'ai
    trouvée avec des perles.
""",
)
