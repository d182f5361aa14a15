"""Measures trunkcall at the caller. docs/benchmarks.md gives the method and the results."""
