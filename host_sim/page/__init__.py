"""The web page. session.py runs it, and all that it offers is in features/."""
