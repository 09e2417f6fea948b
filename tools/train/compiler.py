"""Compiles the players' reckoning with numba, as it stands but for the network's arithmetic."""

import hashlib
import inspect
import pkgutil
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

from rummy.players import engine
from rummy.players.engine.search import Floats, Network, forward

Function = TypeVar("Function", bound=Callable[..., Any])

MODULES = (
    *(f"{engine.__name__}.{found.name}" for found in pkgutil.iter_modules(engine.__path__)),
    "tools.train.sparring",
    "tools.train.simulator",
    "tools.train.targets",
    "tools.train.finish",
    __name__,
)


def compiled(function: Function) -> Function:
    """The same function in machine code. The first use after a change takes a minute or two."""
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
                register_jitable(function)
    # numba's cache notices a change to a function's own file, but not to the files it calls.
    folder = Path(tempfile.gettempdir(), "rummy-compiled", sources.hexdigest()[:16])
    setattr(numba.config, "CACHE_DIR", str(folder))  # noqa: B010 (made at run time)


def _forward(network: Network, rows: Floats) -> Floats:
    first = _layer(rows, network.w1, network.b1, -np.inf)
    return _layer(_layer(first, network.w2, network.b2, 0.0), network.w3, network.b3, 0.0)


def _layer(rows: Floats, weights: Floats, biases: Floats, floor: float) -> Floats:
    """On so few rows, half of them zeros, plain loops are several times faster than BLAS."""
    sums = np.empty((len(rows), len(biases)), np.float32)
    for row in range(len(rows)):
        for unit in range(len(biases)):
            sums[row, unit] = biases[unit]
        for place in range(len(weights)):
            given = rows[row, place]
            if given > floor and given != 0:
                for unit in range(len(biases)):
                    sums[row, unit] += given * weights[place, unit]
    return sums


def _teach_bit_methods() -> None:
    def population(_: Any, number: Any) -> Any:
        return number(number), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    count: Any = intrinsic(population)
    length: Any = leading_zeros
    overload_method(types.Integer, "bit_count")(lambda number: lambda number: count(number))
    overload_method(types.Integer, "bit_length")(lambda number: lambda number: 64 - length(number))
