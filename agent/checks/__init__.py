"""Checks a pack when it is loaded or edited, so that no fault waits for a live call."""
