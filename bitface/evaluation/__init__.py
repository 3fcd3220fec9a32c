"""Evaluation protocols, their results, and the report that shows results side by side."""

from bitface.evaluation.codes import evaluate_templates
from bitface.evaluation.face_sets import evaluate
from bitface.evaluation.pairs import PairsResult, evaluate_pairs
from bitface.evaluation.report import Report
from bitface.evaluation.result import Result
from bitface.evaluation.scores import evaluate_scores
from bitface.evaluation.splits import SplitsResult, evaluate_splits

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
