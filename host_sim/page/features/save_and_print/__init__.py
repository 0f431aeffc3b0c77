"""Backups, bringing things back, spreadsheets of games, and things to print."""
