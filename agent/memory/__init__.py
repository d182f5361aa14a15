"""What the agent knows of a caller from before, how they prove it is theirs, and what it may keep."""
