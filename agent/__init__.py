"""Text in, text out: understanding, the conversation graph and its tools."""
