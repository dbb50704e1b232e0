"""Lessons, problems, art and the trained net: what the build turns into data."""
