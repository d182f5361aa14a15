"""What a language model does for the agent. It proposes words, and the graph and the gate decide."""
