"""Model download and conversion, and the worker pool."""
