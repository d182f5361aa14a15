"""The operations on campaigns, for the API and the console."""
