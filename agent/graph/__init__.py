"""What to say and do next. `attend.py` sees every turn first, and then a stage of the sale has its say."""
