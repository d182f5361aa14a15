"""Phone lines, the per-call session, playback and the simulated caller."""
