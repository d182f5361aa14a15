"""Changing the script while calls go on: each change is checked, stored, and taken up by every server."""
