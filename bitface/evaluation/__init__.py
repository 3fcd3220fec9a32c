"""Evaluation protocols, their results, and the report that shows results side by side.

Start at evaluate.py. Each line imports only from those below it:

    evaluate splits pairs scores templates    the protocols, with `inputs`, `overlap`, `held_out`
    result                                    the three kinds of result, which print and save
    report/                                   results side by side, as text, a page and files
    run measurement                           the metrics of one system on one protocol
    protocol readers/                         what was compared with what, and users' files
"""

from bitface.evaluation.evaluate import evaluate
from bitface.evaluation.pairs import evaluate_pairs
from bitface.evaluation.report import Report
from bitface.evaluation.result import PairsResult, Result, SplitsResult
from bitface.evaluation.scores import evaluate_scores
from bitface.evaluation.splits import evaluate_splits
from bitface.evaluation.templates import evaluate_templates

__all__ = [
    "PairsResult",
    "Report",
    "Result",
    "SplitsResult",
    "evaluate",
    "evaluate_pairs",
    "evaluate_scores",
    "evaluate_splits",
    "evaluate_templates",
]
