"""Evaluation protocols, their results, and the report that shows results side by side."""

from bitface.evaluation.face_sets import evaluate
from bitface.evaluation.report import Report
from bitface.evaluation.result import Result

__all__ = ["Report", "Result", "evaluate"]
