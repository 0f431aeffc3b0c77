"""All that a user makes on a computer: the one store, where it is kept, and undoing a loss."""
