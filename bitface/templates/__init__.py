"""Packed bit templates: the class is in `templates`, its bits in `packing`, its file in `file`."""

from bitface.templates.templates import HASHES, SIGNS, GpuTemplates, Templates, pack

__all__ = ["HASHES", "SIGNS", "GpuTemplates", "Templates", "pack"]
