"""A folder for each feature, with its Python, HTML, CSS and JavaScript. See page/feature.py."""
