"""Tools, each declared once with typed inputs and results."""
