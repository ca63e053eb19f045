"""Trusted: polynomials, and the goals that are stated in them."""
