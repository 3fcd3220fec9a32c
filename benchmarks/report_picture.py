"""Makes docs/images/report.png from the bundled sample: `python -m benchmarks.report_picture`.

It needs `chromium` on the PATH.
"""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageChops

import bitface

PICTURE = Path(__file__).parents[1] / "docs/images/report.png"
WIDTH, SCALE, MARGIN = 1120, 1.25, 24
# An excerpt: the answer, the methods and the curves.
EXCERPT = """<style>
.bitface { font-family: Inter, system-ui, sans-serif !important; }
.bitface h2 { margin-top: .9em !important; }
.bitface dl, .charts ~ * {
  display: none !important;
}
</style>"""


def main():
    with tempfile.TemporaryDirectory() as folder:
        page, shot = bitface.evaluate().save(folder), Path(folder, "shot.png")
        page.write_text(page.read_text("utf-8").replace("</head>", f"{EXCERPT}</head>"), "utf-8")
        options = [
            *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
            *("--headless", "--hide-scrollbars", "--no-first-run", "--disable-lcd-text"),
            *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
            f"--user-data-dir={folder}/profile",
            f"--window-size={WIDTH},1400",
            f"--force-device-scale-factor={SCALE}",
            f"--screenshot={shot}",
        ]
        subprocess.run(["chromium", *options, page.as_uri()], check=True, capture_output=True)
        image = Image.open(shot).convert("RGB")
    bottom = ImageChops.invert(image).getbbox()[3] + MARGIN
    excerpt = image.crop((0, 0, image.width, bottom))
    excerpt.quantize(method=Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
