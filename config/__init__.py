"""Settings, the pack schema and the bundled packs."""
