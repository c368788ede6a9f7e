"""Runs the real programs for the system tests and for scripts/screenshots."""
