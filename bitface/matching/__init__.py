"""Exact Hamming matching: the public functions check, `driver` splits, and `kernels` loop."""

from bitface.matching.matrix import fractional_hamming as fractional_hamming
from bitface.matching.matrix import hamming as hamming
from bitface.matching.matrix import paired_distances as paired_distances
from bitface.matching.search import merge_nearest as merge_nearest
from bitface.matching.search import nearest as nearest
from bitface.matching.search import within as within
from bitface.matching.shifts import Shifted as Shifted
from bitface.matching.shifts import shifted as shifted
from bitface.matching.tally import Tally as Tally
from bitface.matching.tally import tally as tally
