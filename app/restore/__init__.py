"""Restoring a backup: it is unpacked into a draft, what happened since is added, and the draft goes live."""
