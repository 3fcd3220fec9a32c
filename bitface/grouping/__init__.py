"""Sorts unlabelled faces into people.

`photographs` gives the faces and their templates, `sorting` sets the thresholds at which
`clustering` joins them, and `groups` is the result, with its table and its page.
"""

from bitface.grouping.groups import GroupedFace, Groups
from bitface.grouping.sorting import group_faces

__all__ = ["GroupedFace", "Groups", "group_faces"]
