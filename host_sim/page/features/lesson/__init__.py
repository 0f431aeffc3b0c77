"""The Lesson view, for a projector. It has a brain of its own, and leaves the gadget alone."""
