"""Packs: a folder of YAML that holds everything the bot knows and says about one product."""
