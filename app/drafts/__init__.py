"""Drafts of a pack in a further language: writing one, and keeping it off real calls until approved."""
