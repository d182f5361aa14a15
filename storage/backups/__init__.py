"""Backups: their format, their folder, making one, and the trail of opt-outs between them."""
