"""Writing a user's files: their names, spreadsheets, and never half of one or over their own."""
