"""Words for a panel of lights, in English: eleven lights wide, in the letters of ui/symbols.py."""

SENTENCES = (
    """
sign.me: ME
sign.you: YOU
""",
)
