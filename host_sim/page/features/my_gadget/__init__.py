"""The My gadget view: setting up and looking after a real gadget, with no terminal."""
