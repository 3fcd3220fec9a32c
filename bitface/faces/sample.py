from bitface.faces.loading import sample_folder

__all__ = ["sample_folder"]
