"""Finds personal data in text. It runs in a process of its own, behind `privacy.redactor`."""
