"""The same fonts on every computer: matplotlib's own, which have Arabic but no Chinese."""

from pathlib import Path
from unittest.mock import patch

from matplotlib import get_data_path
from matplotlib.font_manager import fontManager


def few_fonts():
    own = [font for font in fontManager.ttflist if Path(font.fname).is_relative_to(get_data_path())]
    return patch.object(fontManager, "ttflist", own)
