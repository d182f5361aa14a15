"""Times every command, route and page, on small input and at ten times the usual size."""
