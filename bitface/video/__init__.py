"""Follows people through a video.

`frames` reads the video. `tracking` follows each face for a short run of frames, called a
tracklet. `joining` decides which tracklets show one person, and merges them into `tracks`. The
gallery supplies the functions that encode and identify a face.
"""

from bitface.video.frames import Frame, read_frames

__all__ = ["Frame", "read_frames"]
