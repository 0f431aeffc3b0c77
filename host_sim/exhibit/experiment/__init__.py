"""The Experiment view. A session imports all but drawer.py only when the view is first opened."""
