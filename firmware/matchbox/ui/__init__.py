"""What people see and hear, whichever game is being played."""
