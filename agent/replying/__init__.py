"""The reply that the graph fills: worded lines and the tools' findings, each put to the gate."""
