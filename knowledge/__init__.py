"""The business's documents: reading them, and finding the passage that answers a question."""
