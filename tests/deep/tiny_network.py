"""A small ONNX network, written byte by byte, and the same network in NumPy."""

import numpy as np

CELLS = 8
DIMENSIONS = 32
WEIGHTS = np.random.RandomState(0).standard_normal((DIMENSIONS, 3 * CELLS**2)).astype("<f4")


def reference(planes):
    """`(3, side, side)` floats -> the embedding: the mean of each cell, times the weights."""
    step = planes.shape[1] // CELLS
    return WEIGHTS @ planes.reshape(3, CELLS, step, CELLS, step).mean(axis=(2, 4)).ravel()


def write(path, side=112, weights=WEIGHTS):
    cell = [side // CELLS] * 2
    nodes = [
        _node("AveragePool", ["pixels"], "cells", kernel_shape=cell, strides=cell),
        _node("Flatten", ["cells"], "row"),
        _node("MatMul", ["row", "weights"], "embedding"),
    ]
    tensor = _message(f1=list(weights.T.shape), f2=1, f8="weights", f9=weights.T.tobytes())
    graph = _message(
        f1=nodes,
        f2="tiny",
        f5=tensor,
        f11=_floats("pixels", [1, 3, side, side]),
        f12=_floats("embedding", [1, len(weights)]),
    )
    path.write_bytes(_message(f1=7, f7=graph, f8=_message(f2=13)))
    return path


def _node(operator, inputs, output, **lists):
    attributes = [_message(f1=name, f8=values, f20=7) for name, values in lists.items()]
    return _message(f1=inputs, f2=output, f3=output, f4=operator, f5=attributes)


def _floats(name, shape):
    sides = _message(f1=[_message(f1=side) for side in shape])
    return _message(f1=name, f2=_message(f1=_message(f1=1, f2=sides)))


def _message(**fields):
    """A protocol buffer. `f7=` is field 7 of onnx.proto's message, and a list repeats it."""
    parts = []
    for key, values in fields.items():
        tag = int(key[1:]) << 3
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, int):
                parts += [_varint(tag), _varint(value)]
            else:
                content = value.encode() if isinstance(value, str) else value
                parts += [_varint(tag | 2), _varint(len(content)), content]
    return b"".join(parts)


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)
