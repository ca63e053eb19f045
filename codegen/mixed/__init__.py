"""Lanes on NEON and on the scalar unit at once."""
