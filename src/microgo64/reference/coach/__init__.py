"""Beginner mode: the specification of asm/teach/coach/."""
