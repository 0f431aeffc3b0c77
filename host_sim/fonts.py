"""The typeface of the page, the charts and the printed pages: Lato, under the OFL."""

from pathlib import Path

import font_lato

_FOLDER = Path(font_lato.__file__).parent / "files"
REGULAR = _FOLDER / "Lato-Regular.ttf"
BOLD = _FOLDER / "Lato-Bold.ttf"
BLACK = _FOLDER / "Lato-Black.ttf"
ITALIC = _FOLDER / "Lato-Italic.ttf"
