"""Vector code as Python expressions.

A function wrapped by `emitted` runs at compile time. Its arguments stand for run-time values, and
each operation on them emits an LLVM instruction. So Python's `for` and `if` unroll and specialise,
while `loop` and `when` are the run-time forms. LLVM splits a vector that is wider than a register.
"""

import functools
import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from llvmlite import binding, ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

# What the processor that Numba compiles for can do. `NUMBA_CPU_NAME=generic` turns it all off.
_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
HAS_AVX2, HAS_AVX512, HAS_BYTE_POPCOUNT = (
    feature in _FEATURES.split(",") for feature in ("+avx2", "+avx512bw", "+avx512bitalg")
)
VECTOR_BYTES = 64 if HAS_AVX512 else 32 if HAS_AVX2 else 16
CACHE_LINE = 64

BIT, U8, U16, I32, I64 = map(ir.IntType, (1, 8, 16, 32, 64))
F32 = ir.FloatType()

Operand: TypeAlias = "Value | int | float"

_builder: Any = None  # Numba compiles under one global lock.


def _operator(on_integers: str, on_floats: str = "") -> Callable[["Value", Operand], "Value"]:
    def emit(left: "Value", right: Operand) -> "Value":
        instruction = getattr(_builder, on_floats if left.element == F32 else on_integers)
        return Value(instruction(left.ir, left.like(right).ir))

    return emit


def _comparison(symbol: str) -> Callable[["Value", Operand], "Value"]:
    def emit(left: "Value", right: Operand) -> "Value":
        compare = _builder.icmp_unsigned if left.element in (U8, U16) else _builder.icmp_signed
        return Value(compare(symbol, left.ir, left.like(right).ir))

    return emit


class Value:
    """A run-time scalar or vector. 8- and 16-bit lanes are unsigned, and wider ones signed."""

    def __init__(self, value: Any) -> None:
        self.ir = value
        self.lanes: int = getattr(value.type, "count", 0)
        self.element = value.type.element if self.lanes else value.type

    __add__ = __radd__ = _operator("add", "fadd")
    __mul__ = __rmul__ = _operator("mul", "fmul")
    __sub__, __truediv__ = _operator("sub", "fsub"), _operator("", "fdiv")
    __and__, __or__, __xor__ = _operator("and_"), _operator("or_"), _operator("xor")
    __lshift__, __rshift__, __floordiv__ = _operator("shl"), _operator("lshr"), _operator("udiv")
    __lt__, __le__, __gt__, __ge__, equals = map(_comparison, ("<", "<=", ">", ">=", "=="))

    def __rsub__(self, other: Operand) -> "Value":
        return self.like(other) - self

    def __invert__(self) -> "Value":
        return self ^ -1

    def __bool__(self) -> bool:
        raise TypeError("A run-time value has no truth at compile time: use when().")

    def like(self, other: Operand) -> "Value":
        """`other` in this value's type. A scalar goes to every lane."""
        if not isinstance(other, Value):
            return constant([other] * self.lanes if self.lanes else other, self.element)
        if other.lanes:
            return other
        scalar = other.to(self.element)
        return scalar.repeated(self.lanes) if self.lanes else scalar

    def repeated(self, lanes: int) -> "Value":
        single = ir.VectorType(self.element, 1)(ir.Undefined)
        return Value(_builder.insert_element(single, self.ir, I32(0))).take([0] * lanes)

    def to(self, element: Any) -> "Value":
        """Each lane's number in another type. Widening fills with zeros."""
        if element == self.element:
            return self
        if F32 in (element, self.element):
            convert = _builder.sitofp if element == F32 else _builder.fptosi
        else:
            convert = _builder.zext if element.width > self.element.width else _builder.trunc
        return Value(convert(self.ir, _type(element, self.lanes)))

    def view(self, element: Any) -> "Value":
        """The same bits, cut into lanes of another type."""
        lanes = self.lanes * _width(self.element) // _width(element)
        return Value(_builder.bitcast(self.ir, _type(element, lanes)))

    def take(self, lanes: Iterable[int], then: "Value | None" = None) -> "Value":
        """The given lanes of this vector, numbered on into `then`."""
        second = self if then is None else then
        return Value(_builder.shuffle_vector(self.ir, second.ir, constant(list(lanes), I32).ir))

    def split(self, parts: int) -> list["Value"]:
        size = self.lanes // parts
        return [self.take(range(start, start + size)) for start in range(0, self.lanes, size)]

    def bits(self) -> "Value":
        """A comparison of up to 64 lanes as one integer, with lane 0 in the lowest bit."""
        return Value(_builder.bitcast(self.ir, ir.IntType(self.lanes))).to(I64)

    def any(self) -> "Value":
        return self.bits() > 0 if self.lanes < 64 else ~self.bits().equals(0)

    def where(self, chosen: Operand, otherwise: Operand) -> "Value":
        """`chosen` where this comparison holds, else `otherwise`."""
        model = next((x for x in (chosen, otherwise) if isinstance(x, Value)), constant(0))
        return Value(_builder.select(self.ir, model.like(chosen).ir, model.like(otherwise).ir))

    def minimum(self, other: Operand) -> "Value":
        return (self < other).where(self, other)

    def maximum(self, other: Operand) -> "Value":
        return (self > other).where(self, other)

    def popcount(self) -> "Value":
        suffix = f"v{self.lanes}{self.element}" if self.lanes else self.element
        return call(f"llvm.ctpop.{suffix}", self)

    def reduce(self, operation: str) -> "Value":
        """The lanes' "add", "smin" or "smax", worked out in their own width."""
        name = f"llvm.vector.reduce.{operation}.v{self.lanes}{self.element}"
        return call(name, self, returns=self.element).to(I64)


class Memory:
    """A run-time address. Offsets are in bytes, and nothing is assumed of alignment."""

    def __init__(self, pointer: Any, shape: Iterable[Value] = ()) -> None:
        self.pointer = pointer
        self.shape = tuple(shape)

    def __add__(self, offset: Operand) -> "Memory":
        return Memory(_builder.gep(self.pointer, [constant(0).like(offset).ir], source_etype=U8))

    @classmethod
    def at(cls, address: Value) -> "Memory":
        return cls(_builder.inttoptr(address.ir, _pointer_to(U8)))

    @property
    def address(self) -> Value:
        return Value(_builder.ptrtoint(self.pointer, I64))

    def gap_to(self, boundary: int) -> Value:
        """The bytes from here to the next multiple of `boundary`."""
        return (0 - self.address) & (boundary - 1)

    def choose(self, condition: Value, otherwise: "Memory") -> "Memory":
        """This address if the condition holds, else the other."""
        shape = map(condition.where, self.shape, otherwise.shape)
        return Memory(_builder.select(condition.ir, self.pointer, otherwise.pointer), shape)

    def load(self, element: Any, lanes: int = 0) -> Value:
        loaded = _type(element, lanes)
        source = _builder.bitcast(self.pointer, _pointer_to(loaded))
        return Value(_builder.load(source, typ=loaded, align=1))

    def store(self, value: Value) -> None:
        target = _builder.bitcast(self.pointer, _pointer_to(value.ir.type))
        _builder.store(value.ir, target, align=1)

    def copy_from(self, source: "Memory", n_bytes: Value) -> None:
        cgutils.raw_memcpy(_builder, self.pointer, source.pointer, n_bytes.ir, 1)

    def prefetch(self, level: int = 2) -> None:
        """Ask for this line in the cache of that level. Any address is harmless."""
        read, locality, data = (constant(flag, I32) for flag in (0, 4 - level, 1))
        call("llvm.prefetch.p0", Value(self.pointer), read, locality, data, returns=ir.VoidType())


class Variable:
    """A value that changes inside `loop` or `when`. LLVM keeps it in registers."""

    def __init__(self, initial: Value) -> None:
        self._slot = cgutils.alloca_once(_builder, initial.ir.type)
        self.value = initial

    @property
    def value(self) -> Value:
        return Value(_builder.load(self._slot))

    @value.setter
    def value(self, new: Value) -> None:
        _builder.store(new.ir, self._slot)


def constant(numbers: float | list[Any], element: Any = I64) -> Value:
    lanes = len(numbers) if isinstance(numbers, list) else 0
    return Value(_type(element, lanes)(numbers))


def zeros(element: Any, lanes: int) -> Value:
    return constant([0] * lanes, element)


def added(values: Iterable[Value]) -> Value:
    return functools.reduce(Value.__add__, values)


def join(parts: list[Value]) -> Value:
    """One vector from a power of two of equal ones."""
    if len(parts) == 1:
        return parts[0]
    first, second = join(parts[: len(parts) // 2]), join(parts[len(parts) // 2 :])
    return first.take(range(2 * first.lanes), second)


def interleave(first: Value, second: Value) -> tuple[Value, Value]:
    """Alternate the bytes of the low halves, and of the high halves, of each 16 bytes."""
    low = [
        block + byte + side
        for block in range(0, first.lanes, 16)
        for byte in range(8)
        for side in (0, first.lanes)
    ]
    return first.take(low, second), first.take((lane + 8 for lane in low), second)


def call(name: str, *arguments: Value, returns: Any = None) -> Value:
    """An LLVM intrinsic. By default it returns the type of its first argument."""
    signature = ir.FunctionType(returns or arguments[0].ir.type, [a.ir.type for a in arguments])
    function = cgutils.get_or_insert_function(_builder.module, signature, name)
    return Value(_builder.call(function, [argument.ir for argument in arguments]))


def assembly(text: str, constraints: str, value: Value) -> Value:
    signature = ir.FunctionType(value.ir.type, [value.ir.type])
    return Value(_builder.asm(signature, text, constraints, [value.ir], side_effect=False))


def opaque(address: Value) -> Value:
    """Hide how an address came about. LLVM would keep every row's address, and spill them all."""
    return assembly("", "=r,0", address)


@contextmanager
def loop(start: Operand, stop: "Operand | Variable", step: Operand = 1) -> Iterator[Value]:
    """A run-time `for` over a rising range, which LLVM is told to leave as written.

    To end it early, give a `Variable` as `stop`, and lower that.
    """
    index = Variable(constant(0).like(start))
    test, body, end = (_builder.append_basic_block(name) for name in ("test", "body", "end"))
    _builder.branch(test)
    _builder.position_at_end(test)
    limit = stop.value if isinstance(stop, Variable) else stop
    _builder.cbranch((index.value < limit).ir, body, end)
    _builder.position_at_end(body)
    yield index.value
    index.value += step
    # Unrolling these loops costs compile time and registers, and gains nothing.
    module = _builder.module
    hints = module.add_metadata([ir.MetaDataString(module, f"loop {len(module.metadata)}")])
    hints.operands = (hints, module.add_metadata(["llvm.loop.disable_nonforced"]))
    _builder.branch(test).set_metadata("llvm.loop", hints)
    _builder.position_at_end(end)


@contextmanager
def when(condition: Value) -> Iterator[None]:
    with _builder.if_then(condition.ir):
        yield


def emitted(function: Callable[..., Value | None]) -> Callable[..., Any]:
    """Make `function` callable from Numba. It returns an int64, which is 0 for None.

    Arrays arrive as `Memory`, integers as 64-bit `Value`s, and tuples item by item.
    """

    def typer(_context: Any, *argument_types: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            global _builder
            _builder = builder
            result = function(*map(_wrap, [context] * len(arguments), argument_types, arguments))
            return I64(0) if result is None else result.to(I64).ir

        return types.int64(*argument_types), generate

    context = inspect.Parameter("_context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    parameters = inspect.signature(function).parameters.values()
    typer.__signature__ = inspect.Signature([context, *parameters])  # type: ignore[attr-defined]
    typer.__name__ = typer.__qualname__ = function.__name__
    return intrinsic(typer)


def _wrap(context: Any, numba_type: Any, value: Any) -> Any:
    if isinstance(numba_type, types.Array):
        array = context.make_array(numba_type)(context, _builder, value)
        # llvmlite skips a cast to an opaque pointer, but reloading Numba's pointer gives one.
        slot = cgutils.alloca_once_value(_builder, _builder.bitcast(array.data, _pointer_to(U8)))
        data = _builder.load(slot, typ=_pointer_to(U8))
        return Memory(data, map(Value, cgutils.unpack_tuple(_builder, array.shape)))
    if isinstance(numba_type, types.BaseTuple):
        fields = zip(numba_type, cgutils.unpack_tuple(_builder, value), strict=True)
        items = [_wrap(context, *field) for field in fields]
        return numba_type.instance_class(*items) if hasattr(numba_type, "fields") else items
    return Value(context.cast(_builder, value, numba_type, types.int64))


def _pointer_to(pointee: Any) -> Any:
    """An opaque pointer, but for Numba 0.61, whose LLVM 15 reads only typed ones."""
    return ir.PointerType(pointee) if binding.llvm_version_info < (16,) else ir.PointerType()


def _type(element: Any, lanes: int) -> Any:
    return ir.VectorType(element, lanes) if lanes else element


def _width(element: Any) -> int:
    return 32 if element == F32 else element.width
