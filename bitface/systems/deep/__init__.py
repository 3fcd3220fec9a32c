"""A face network's embedding as bits."""
