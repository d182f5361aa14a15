"""Wiring: the command line, the server and the demo."""
