"""Saves a report in a folder: its page, its JSON and its CSV files."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from bitface.evaluation.output.document import report_json
from bitface.evaluation.output.files import make_folder
from bitface.evaluation.output.page import render
from bitface.evaluation.output.sheets import write_sheets

if TYPE_CHECKING:
    from bitface.evaluation.report import Report


def save_report(report: "Report[Any]", folder: Path, pictures: bool) -> Path:
    make_folder(folder)
    page = folder / "report.html"
    page.write_text(render(report, pictures=pictures), "utf-8", "backslashreplace")
    (folder / "report.json").write_text(report_json(report) + "\n", "utf-8")
    write_sheets(report, folder)
    return page
