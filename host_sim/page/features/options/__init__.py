"""The menus of settings, and the fair lock."""
