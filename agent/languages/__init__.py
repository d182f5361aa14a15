"""Further languages: loading one, telling which a caller speaks, and changing in mid-call."""
