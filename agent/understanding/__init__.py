"""What a caller meant: from words or keys to a `Heard`. `listener.py` leads the way."""
