"""What every command shares: its common flags, and talking to the person at the terminal."""
