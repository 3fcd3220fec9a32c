"""Reads an ONNX file, and rewrites it so that ONNX Runtime takes it and runs it quickly.

Importing the `onnx` package takes about as long as a short command, so this module reads the few
fields that it needs. Their numbers are those of onnx.proto.
"""

import struct
from collections import defaultdict
from typing import Any

Message = dict[int, list[Any]]  # Under each field's number, its integers or its bytes.

_GRAPH = 7  # A field of a model.
_NODES, _WEIGHTS, _INPUTS, _OUTPUTS, _INNER_SHAPES = 1, 5, 11, 12, 13  # Fields of a graph.
_TAKES, _GIVES, _OPERATOR, _ATTRIBUTES = 1, 2, 4, 5  # Fields of a node.
_DIMS, _KIND, _WEIGHT_NAME, _VALUES = 1, 2, 8, 9  # Fields of a tensor.
_NAME, _TYPE = 1, 2  # Fields of an input or an output.
_FLOAT = 1


def first_input(content: bytes) -> tuple[str, list[int | None]]:
    """The name and the shape of a network's first input. None is a side of any length."""
    declared = _read(_true_inputs(_read(_read(content)[_GRAPH][0]))[0])
    tensor = _read(_read(declared[_TYPE][0])[1][0])
    sides = [_read(side)[1] for shape in tensor[2] for side in _read(shape)[1]]
    return str(declared[_NAME][0], "utf-8"), [side[0] if side else None for side in sides]


def for_onnx_runtime(content: bytes, any_size: bool = False) -> bytes:
    """The same network with constant weights. `any_size` drops the sizes that the file states."""
    model = _read(content)
    graph = _read(model[_GRAPH][0])
    graph[_INPUTS], graph[_INNER_SHAPES] = _true_inputs(graph), []
    if any_size:
        # Without the number of channels, the runtime would be a quarter slower.
        image = _written({1: [_written({1: [1]}), _written({1: [3]}), b"", b""]})
        for ends, shape in (_INPUTS, [image]), (_OUTPUTS, []):
            floats = _written({1: [_written({1: [_FLOAT], 2: shape})]})
            graph[ends] = [_written(_read(one) | {_TYPE: [floats]}) for one in graph[ends]]
    weights = {one[_WEIGHT_NAME][0]: one for one in map(_read, graph[_WEIGHTS])}
    nodes, graph[_NODES] = graph[_NODES], []
    for node in map(_read, nodes):
        second = weights.get(node[_TAKES][1]) if len(node[_TAKES]) > 1 else None
        match node[_OPERATOR], second and second[_DIMS], second and second[_KIND]:
            case [b"PRelu"], [channels, 1, 1], [kind] if second and kind == _FLOAT:
                _add_prelu(graph, node, second, channels)
            case [b"DequantizeLinear"], [1], _:  # With one block, a block size is refused.
                graph[_NODES].append(_written(node | {_ATTRIBUTES: []}))
            case _:
                graph[_NODES].append(_written(node))
    return _written(model | {_GRAPH: [_written(graph)]})


def _true_inputs(graph: Message) -> list[Any]:
    """Some files list their weights as inputs too, even weights that they no longer have."""
    used = {name for node in graph[_NODES] for name in _read(node)[_TAKES]}
    used -= {_read(one)[_WEIGHT_NAME][0] for one in graph[_WEIGHTS]}
    return [one for one in graph[_INPUTS] if _read(one)[_NAME][0] in used]


def _add_prelu(graph: Message, node: Message, slopes: Message, channels: int) -> None:
    """As x + (1 − a)·relu(−x), with convolutions for the products, which halves SFace's time.

    For its own PRelu, the runtime would leave the memory layout in which convolutions are fast.
    """
    x, out = node[_TAKES][0], node[_GIVES][0]
    a, one, minus_one, rest, negated, below, added = (b"%b/%d" % (out, n) for n in range(7))
    ones: Message = {_KIND: [_FLOAT], _VALUES: [struct.pack("<f", 1) * channels]}
    for name, values in (a, slopes), (one, ones):
        filters: Message = {_DIMS: [channels, 1, 1, 1], _WEIGHT_NAME: [name]}
        graph[_WEIGHTS].append(_written(values | filters))
    each_channel = _written({1: [b"group"], 3: [channels], 20: [2]})  # Name, value, type: integer.
    for operator, takes, gives in [
        (b"Neg", [one], minus_one),
        (b"Sub", [one, a], rest),
        (b"Conv", [x, minus_one], negated),
        (b"Relu", [negated], below),
        (b"Conv", [below, rest], added),
        (b"Add", [added, x], out),
    ]:
        step: Message = {_OPERATOR: [operator], _TAKES: takes, _GIVES: [gives]}
        step[_ATTRIBUTES] = [each_channel] if operator == b"Conv" else []
        graph[_NODES].append(_written(step))


def _read(message: bytes | memoryview) -> Message:
    """A protocol buffer's fields. ONNX's messages have none of fixed width above the attributes."""
    fields: Message = defaultdict(list)
    content, at = memoryview(message), 0  # The weights are not copied.
    while at < len(content):
        key, at = _read_number(content, at)
        value, at = _read_number(content, at)
        if key & 7 not in (0, 2) or (key & 7 and at + value > len(content)):
            raise ValueError("It is not an ONNX file, or it is cut short.")
        fields[key >> 3].append(content[at : (at := at + value)] if key & 7 else value)
    return fields


def _written(message: Message) -> bytes:
    parts = []
    for field, values in message.items():
        for value in values:
            if isinstance(value, int):
                parts += [_number(field << 3), _number(value)]
            else:
                parts += [_number(field << 3 | 2), _number(len(value)), value]
    return b"".join(parts)


def _read_number(content: memoryview, at: int) -> tuple[int, int]:
    """The number at this place, seven bits to a byte, and the place after it."""
    if content[at] < 128:
        return content[at], at + 1
    rest, end = _read_number(content, at + 1)
    return content[at] & 127 | rest << 7, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _number(value >> 7)
