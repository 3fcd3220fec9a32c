"""The report: results side by side, as text, a page, JSON, CSV and other tools' score files."""

from pathlib import Path

from bitface._support.paths import PathLike, make_folder, private_file, user_path
from bitface.evaluation.report import exports, files, text
from bitface.evaluation.report.comparison import Comparison, ResultT


class Report(Comparison[ResultT]):
    """A mapping from names to results, which prints, saves and displays as one table.

    `results` is a list of results and reports, or a dict that names each result. `reference` is
    the d′ to beat, a `(name, d′)` pair, or None.

    >>> mine = bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9])
    >>> theirs = bitface.evaluate_scores(genuine=[1, 3], impostor=[4, 6])
    >>> report = bitface.Report({"mine": mine, "theirs": theirs})
    >>> {name: result.d_prime for name, result in report.items()}
    {'mine': 14.0, 'theirs': 3.0}
    """

    def to_json(self) -> str:
        """The metrics and notes, as `save` writes them to report.json.

        >>> '"d_prime"' in bitface.evaluate(systems=["A"]).to_json()
        True
        """
        return files.as_json(self)

    def save(self, folder: PathLike, *, pictures: bool = True) -> Path:
        """Write report.html, report.json and CSV tables in `folder`, and return the page's path.

        The page shows some of the faces, unless `pictures` is false.

        >>> bitface.evaluate(systems=["A"]).save("results", pictures=False).name
        'report.html'
        """
        folder = user_path(folder)
        make_folder(folder)
        page = private_file(folder / "report.html")
        page.write_text(self._page(pictures=pictures, whole_page=True), "utf-8", "backslashreplace")
        private_file(folder / "report.json").write_text(self.to_json() + "\n", "utf-8")
        files.write_csv_files(self, folder)
        return page

    def export(self, folder: PathLike, tool: str) -> list[Path]:
        """Write the scores in `folder`, as the files that `tool` reads: "pyeer" or "bob".

        "bob" is for bob.measure. It returns the files' paths.

        >>> len(bitface.evaluate(systems=["A"]).export("scores", "pyeer"))
        2
        """
        return exports.export_scores(self, user_path(folder), tool)

    def __repr__(self) -> str:
        return text.render(self)

    def _repr_html_(self) -> str:
        return self._page(pictures=True, whole_page=False)

    def _page(self, *, pictures: bool, whole_page: bool) -> str:
        from bitface.evaluation.report import page  # Matplotlib and Jinja are slow to import.

        return page.render(self, pictures=pictures, whole_page=whole_page)
