"""Words for a panel of lights, in Spanish: eleven lights wide, in the letters of ui/symbols.py."""

SENTENCES = (
    """
sign.me: YO
sign.you: TU
""",
)
