"""What the gadget keeps in flash. saved_data.py is the way in."""
