"""Conversations off the phone: typed, or spoken from a browser."""
