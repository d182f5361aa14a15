"""Plays a pack's own dialogues, typed or over SIP, and compares the replies with what its author expects."""
