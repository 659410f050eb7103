"""From a VASL saved game to the text of a situation."""
