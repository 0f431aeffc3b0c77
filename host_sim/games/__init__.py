"""What each game brings to the kits, the lab and the report. registry.py lists the games."""
