"""What the modes share: a game turn by turn, training, picking a size and forgetting."""
