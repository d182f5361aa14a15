"""Experiments on real calls: enrolling callers, voicing variants, rolling out, and telling the results."""
