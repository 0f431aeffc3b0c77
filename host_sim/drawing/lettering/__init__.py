"""Printing what someone typed, in whatever script. Every paper's words come through runs.py.

Latin, Greek and Cyrillic are text, in Lato. Other scripts need other fonts, letters that join, or
lines that run from right to left, so they are drawn as pictures: by the browser for the page, and
from the computer's fonts for a command. A letter that neither has is always named to the user.
"""
