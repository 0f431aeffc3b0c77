"""The drawn gadget: its lights, its screen and its buttons."""
