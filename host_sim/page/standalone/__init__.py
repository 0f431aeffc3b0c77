"""The form of the page that `matchbox web` builds, with Python inside the browser."""
