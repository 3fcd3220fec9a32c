"""Packed bit templates: the class is in `templates`, its bits in `packing`, its file in `file`."""

from bitface.templates.templates import SIGNS, GpuTemplates, Templates, pack

__all__ = ["SIGNS", "GpuTemplates", "Templates", "pack"]
