from tests.video.support import staff  # noqa: F401
