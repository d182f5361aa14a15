"""Tables, migrations and the block list."""
