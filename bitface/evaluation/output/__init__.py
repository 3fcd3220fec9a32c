"""The forms that a report takes: text, a page, JSON, CSV, and other tools' score files."""
