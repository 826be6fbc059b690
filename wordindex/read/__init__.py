"""From a word list, as it was saved, to its entries. `reader.py` shows the whole way."""
