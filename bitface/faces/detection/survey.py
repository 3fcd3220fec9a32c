from bitface.faces.loading import decodable

__all__ = ["decodable"]
