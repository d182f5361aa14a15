"""The stages of a sale. Each takes its own answer, then asks what it lacks or names the next stage."""
