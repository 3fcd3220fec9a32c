"""How well occlusions are found, and what leaving them out does for recognition."""
