"""Seeing, exporting, changing and erasing what is held on a person, for commands and the API alike."""
