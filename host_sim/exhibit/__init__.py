"""What the exhibit shows and allows, as data. A browser's Python can load all of it."""
