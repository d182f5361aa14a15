"""The compliance gate, which every sentence passes before it is spoken."""
