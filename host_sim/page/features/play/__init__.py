"""The game on the table, what is said about it, and the teacher's controls."""
