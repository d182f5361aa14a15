"""The reply as it is put together: from the lines that the graph chose to a `Turn`, and its revisions."""
