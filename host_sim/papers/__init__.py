"""Everything that is printed: kits, the lesson, the report, and an experiment's board pages."""
