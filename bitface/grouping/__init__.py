"""Sorts unlabelled faces into people.

`photographs` makes a `scan` of the faces and their templates. `sorting` names those whom a gallery
knows, and sets the thresholds at which `clustering` joins the rest. `groups` is the result, with
its table and its page, and `names` reads the table that the user fills in.
"""

from bitface.grouping.groups import Groups
from bitface.grouping.scan import GroupedFace
from bitface.grouping.sorting import group_faces

__all__ = ["GroupedFace", "Groups", "group_faces"]
