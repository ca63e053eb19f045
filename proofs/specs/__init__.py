"""Trusted: what each routine promises."""
