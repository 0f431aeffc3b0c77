"""Colours, fonts, charts and PDF pages, for the page and for paper."""
