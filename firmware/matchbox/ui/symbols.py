"""Digits, a few letters and some symbols, five lights high, for a gadget with no screen.

Each has a name, and then its rows from the top. One block of bytes takes the least memory.
"""

from __future__ import annotations

HEIGHT = 5
_ART = b"""
0 ### #.# #.# #.# ###
1 .#. ##. .#. .#. ###
2 ### ..# ### #.. ###
3 ### ..# .## ..# ###
4 #.# #.# ### ..# ..#
5 ### #.. ### ..# ###
6 ### #.. ### #.# ###
7 ### ..# ..# .#. .#.
8 ### #.# ### #.# ###
9 ### #.# ### ..# ###
A .#. #.# ### #.# #.#
E ### #.. ##. #.. ###
F ### #.. ##. #.. #..
I # # # # #
K #.# #.# ##. #.# #.#
M #...# ##.## #.#.# #...# #...#
N #..# ##.# #.## #..# #..#
O .#. #.# #.# #.# .#.
R ##. #.# ##. #.# #.#
S .## #.. .#. ..# ##.
T ### .#. .#. .#. .#.
U #.# #.# #.# #.# ###
Y #.# #.# .#. .#. .#.
! # # # . #
? ##. ..# .#. ... .#.
+ ... .#. ### .#. ...
- ... ... ### ... ...
= .. ## .. ## ..
x ... #.# .#. #.# ...
go #.. ##. ### ##. #..
back ..# .## ### .## ..#
small_box ... ### #.# ### ...
walls ....... #.....# #.....# #.....# .......
lid_and_floor ####### ....... ....... ....... #######
robot .#.#. ##### #.#.# ##### #...#
face .#.#. .#.#. ..... #...# .###.
teacher ..#.. ##### ..#.. .#.#. .#.#.
cup ##### ##### .###. ..#.. .###.
tick ..... ....# ...#. #.#.. .#...
cross #...# .#.#. ..#.. .#.#. #...#
bin ..#.. ##### .#.#. .#.#. .###.
locked .###. .#.#. ##### ##.## #####
unlocked .###. .#... ##### ##.## #####
door ###.... #....#. #.##### #....#. ###....
hourglass #### .##. .... .##. ####
eye ..###.. .#...#. #..#..# .#...#. ..###..
faster #..#.. ##.##. ###### ##.##. #..#..
from_nothing ###....#.. #.#.....#. #.#.###### #.#.....#. ###....#..
sizes ###...... ......... ######... ......... #########
sliders .#..... ####### ....... ####### .....#.
sun #.#.# .###. ##### .###. #.#.#
note ..##. ..#.# ..#.. ###.. ###..
flag ##### ##### ##### #.... #....
finish #...# ##..# ###.# ##..# #...#
speech ##### #...# ##### .#... #....
die #.# ... .#. ... #.#
star .#. ### .#. #.# ...
swap ...#. ##### ..... ##### .#...
book ##.## #.#.# #.#.# ##.## ..#..
game .#.#. ##### .#.#. ##### .#.#.
game.0 ##### ..... ##### ..... ##...
game.1 #.#... .#.... #.#.#. ...#.# ....#.
game.2 .###. .###. ..#.. .###. #####
"""


def symbol(name: str) -> list[bytes]:
    """Its rows, in which # is lit. One that there is no art for is a question mark."""
    start = _ART.find(f"\n{name} ".encode())
    if start < 0:
        return symbol("?")
    return _ART[start : _ART.find(b"\n", start + 1)].split()[1:]


def written(text: str) -> list[bytes]:
    """A number or a short word, as one symbol."""
    letters = [symbol(letter) for letter in text]
    return [b".".join([letter[row] for letter in letters]) for row in range(HEIGHT)]
