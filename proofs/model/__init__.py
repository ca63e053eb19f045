"""Trusted: what the instructions do."""
