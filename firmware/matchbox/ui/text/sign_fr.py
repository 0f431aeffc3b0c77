"""Words for a panel of lights, in French: eleven lights wide, in the letters of ui/symbols.py."""

SENTENCES = (
    """
sign.me: MOI
sign.you: TOI
""",
)
