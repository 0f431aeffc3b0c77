"""The wiring of both builds, from a pin table. The guide, the page and the cover all draw on it."""
