"""Translate, think, translate: English documents and an LLM, for a call in another language."""
