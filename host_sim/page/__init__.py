"""The exhibit as a web page: served from this computer, or standing alone in a browser."""
