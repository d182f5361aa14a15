"""Pure text: numbers, dates, sentences and speakable forms."""
