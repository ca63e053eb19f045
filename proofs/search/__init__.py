"""Untrusted: finds the certificates that the checker runs."""
