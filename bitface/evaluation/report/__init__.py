"""The report: results side by side, as text, a page, JSON, CSV and other tools' score files."""

from pathlib import Path

from bitface._support.pages import render_page
from bitface._support.paths import PathLike, make_folder, private_file, user_path
from bitface.evaluation.report import files, text
from bitface.evaluation.report.comparison import Comparison, ResultT
from bitface.evaluation.run import runs_of


class Report(Comparison[ResultT]):
    """A mapping from names to results, which prints, saves and displays as one table.

    Args:
        results: a list of results and reports, or a dict that gives each result a name.
        reference: the d′ to beat, a `(name, d′)` pair, or None.

    Raises:
        InputError: if there is no result, or `reference` has another form.

    >>> mine = bitface.evaluate_scores(genuine=[1, 2], impostor=[8, 9])
    >>> theirs = bitface.evaluate_scores(genuine=[1, 3], impostor=[4, 6])
    >>> report = bitface.Report({"mine": mine, "theirs": theirs})
    >>> {name: result.d_prime for name, result in report.items()}
    {'mine': 14.0, 'theirs': 3.0}
    """

    def to_text(self, *, full: bool = False) -> str:
        """The report as plain text.

        Args:
            full: True gives every metric, and the start of every score matrix. False gives what
                `print` shows: d′, the EER and rank-1 or accuracy, and the start of two matrices.

        Returns:
            The lines of the report.

        >>> "Macro F1" in bitface.evaluate(systems=["A"]).to_text(full=True)
        True
        """
        return text.render(self, full=full)

    def to_json(self) -> str:
        """Every metric and note.

        Returns:
            The JSON that `save` writes to report.json. An infinite value is the text "Infinity".

        >>> '"d_prime"' in bitface.evaluate(systems=["A"]).to_json()
        True
        """
        return files.as_json(self)

    def save(self, folder: PathLike, *, pictures: bool = True) -> Path:
        """Write report.html, report.json and CSV tables, with every metric.

        Args:
            folder: where to write. It is made if needed, and files of these names are replaced.
            pictures: False leaves the faces out of the page.

        Returns:
            The path of report.html.

        Raises:
            InputError: if the folder cannot be made.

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
        """Write every score in the files that another tool reads.

        Args:
            folder: where to write. It is made if needed.
            tool: "pyeer" for PyEER, or "bob" for bob.measure.

        Returns:
            The paths of the files.

        Raises:
            InputError: if the tool is unknown, or a result has more than 10⁹ scores.

        >>> len(bitface.evaluate(systems=["A"]).export("scores", "pyeer"))
        2
        """
        return files.export_scores(self, user_path(folder), tool)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return self._page(pictures=True, whole_page=False)

    def _page(self, *, pictures: bool, whole_page: bool) -> str:
        """One HTML page, or without `whole_page` the part that a notebook puts inside its own."""
        from bitface.evaluation.report import plots  # Matplotlib is slow to import.

        runs = [runs_of(result)[0] for result in self.values()]
        values = {"report": self, "runs": runs, "pictures": pictures, "whole_page": whole_page}
        return render_page(__name__, "report.html", plots=plots, text=text, zip=zip, **values)
