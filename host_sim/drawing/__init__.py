"""One description of a chart, and a renderer of it for the page, for paper and for a PNG."""
