"""Compiles the engine's own source with numba. Only the network's arithmetic is replaced."""

import hashlib
import inspect
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from rummy.players.engine.network import Floats, Network, forward

Function = TypeVar("Function", bound=Callable[..., Any])

ENGINE = (
    "bags belief bits danger features features.common features.games features.jokers greedy"
    " heuristic house knock laydowns network outlook pieces plans position ready rows scoring"
    " search ways"
)
MODULES = (
    *(f"rummy.players.engine.{name}" for name in ENGINE.split()),
    "tools.train.simulator",
    "tools.train.playing",
    "tools.train.targets",
    "tools.strength.doors",
    "tools.train.finish",
    __name__,
)


def compiled(function: Function) -> Function:
    """The same function in machine code. The first use after a change takes a few minutes."""
    return cast(Function, _compiled(function))


@cache
def _compiled(function: Callable[..., Any]) -> Any:
    _prepare()
    return numba.njit(cache=True)(function)


@cache
def _prepare() -> None:
    _teach_bit_methods()
    overload(forward, strict=False)(lambda network, rows: _forward)
    sources = hashlib.sha256()
    for module in map(import_module, MODULES):
        sources.update(inspect.getsource(module).encode())
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and function is not forward:
                register_jitable(fastmath=function is _layer)(function)
    # numba's cache notices a change to a function's own file, but not to the files it calls.
    folder = Path(tempfile.gettempdir(), "rummy-compiled", sources.hexdigest()[:16])
    setattr(numba.config, "CACHE_DIR", str(folder))  # noqa: B010 (made at run time)


def _forward(network: Network, rows: Floats) -> Floats:
    first = _layer(rows, network.w1, network.b1, -1e9)
    return _layer(_layer(first, network.w2, network.b2, 0.0), network.w3, network.b3, 0.0)


def _layer(rows: Floats, weights: Floats, biases: Floats, floor: float) -> Floats:
    """On so few rows, half of them zeros, plain loops are several times faster than BLAS."""
    sums = np.empty((len(rows), len(biases)), np.float32)
    places, given = np.zeros(len(weights) + 4, np.uint64), np.zeros(len(weights) + 4, np.float32)
    for row in range(len(rows)):
        count = 0
        for place in range(len(weights)):
            places[count], given[count] = place, rows[row, place]
            count += (rows[row, place] > floor) & (rows[row, place] != 0)
        for spare in range(count, count + 4):
            given[spare] = 0
        for unit in range(len(biases)):
            sums[row, unit] = biases[unit]
        for at in range(0, count, 4):  # four inputs to each pass over the sums
            a, b, c, d = places[at], places[at + 1], places[at + 2], places[at + 3]
            w, x, y, z = given[at], given[at + 1], given[at + 2], given[at + 3]
            for unit in range(len(biases)):
                sums[row, unit] += (
                    w * weights[a, unit]
                    + x * weights[b, unit]
                    + y * weights[c, unit]
                    + z * weights[d, unit]
                )
    return sums


def _teach_bit_methods() -> None:
    def population(_: Any, number: Any) -> Any:
        return number(number), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    count: Any = intrinsic(population)
    length: Any = leading_zeros
    overload_method(types.Integer, "bit_count")(lambda number: lambda number: count(number))
    overload_method(types.Integer, "bit_length")(lambda number: lambda number: 64 - length(number))
