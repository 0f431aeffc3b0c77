"""The Experiment view. A session imports it only when it is first opened."""
