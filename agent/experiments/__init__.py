"""Experiments: who gets which variant, and what the counts show."""
