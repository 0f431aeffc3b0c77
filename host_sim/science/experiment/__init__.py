"""One thing changed, and a fair verdict on it. The terminal and the page share all of this.

variables.py lists what can be changed, race.py trains the sides a moment at a time, and
comparison.py holds what they did. verdict.py judges that, account.py words it, and board.py
prints it. Everything here runs in a browser, so ReportLab is the only library that it may use.
"""
