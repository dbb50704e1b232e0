"""Finds, chooses and grades problems. docs/maintainers/problems.md has the method."""
