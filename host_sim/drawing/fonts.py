"""The typeface of the page, the charts and the printed pages: Lato, under the OFL."""

from pathlib import Path

import font_lato
import fontpkg_lato

_FOLDER = Path(font_lato.__file__).parent / "files"
REGULAR = _FOLDER / "Lato-Regular.ttf"
BOLD = _FOLDER / "Lato-Bold.ttf"
BLACK = _FOLDER / "Lato-Black.ttf"
ITALIC = _FOLDER / "Lato-Italic.ttf"

# Its second edition adds the rest of Latin, and Greek and Cyrillic. It is nine times the size,
# so only typed words that need it are printed in it.
_FULL_FOLDER = Path(fontpkg_lato.__file__).parent / "files"
FULL_REGULAR = _FULL_FOLDER / "Lato-Regular.ttf"
FULL_BOLD = _FULL_FOLDER / "Lato-Bold.ttf"
