"""Runs a campaign on a copy of its leads and a simulated clock, so that nobody is rung."""
