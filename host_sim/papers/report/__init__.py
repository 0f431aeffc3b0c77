"""Pages for a display board, made from the exhibitor's own brains."""
