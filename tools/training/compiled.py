"""Lets numba compile the engine's own Expert, so that training and play cannot drift.

Three of its functions get a faster body here: `count`, `store_row` and `forward`.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from engine.expert import (
    belief,
    features,
    known_cards,
    masks,
    network,
    odds,
    options,
    pace,
    search,
    shared,
    state,
)
from engine.expert.network import Floats, Network

Function = TypeVar("Function", bound=Callable[..., Any])

LANES = 64  # sums that stay in registers; a hidden layer's width must be a multiple of it


def jit(function: Function) -> Function:
    # Not cached on disk: numba would miss a change to the engine code that is compiled in.
    return _compiled(njit, function)


def inner(function: Function) -> Function:
    """For a function that only compiled code calls, which is quicker to compile than `jit`."""
    return _compiled(register_jitable, function)


def _compiled(decorator: Callable[..., Any], function: Function) -> Function:
    return cast(Function, decorator(error_model="numpy")(function))


def _popcount(typing_context: Any, cards: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _store(typing_context: Any, rows: Any, index: Any, numbers: Any) -> Any:
    # Unrolled, since numba copies a whole tuple each time that a loop indexes it.
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(rows)(context, builder, arguments[0]).data
        start = builder.mul(arguments[1], context.get_constant(types.intp, len(numbers)))
        row = builder.gep(data, [start])
        for place, kind in enumerate(numbers):
            number = builder.extract_value(arguments[2], place)
            target = builder.gep(row, [context.get_constant(types.intp, place)])
            builder.store(context.cast(builder, number, kind, rows.dtype), target)
        return context.get_dummy_value()

    if rows.layout != "C" or len(numbers) != features.FEATURES:
        return None
    return types.none(rows, types.intp, numbers), emit


def _add(
    typing_context: Any, sums: Any, weights: Any, starts: Any, scales: Any, terms: Any, lane: Any
) -> Any:
    # In vectors, since numba's own loop would write the sums to memory after every term.
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums, weights, starts, scales = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:4], arguments, strict=False)
        )
        terms, lane = arguments[4:]
        vector = ir.VectorType(ir.FloatType(), LANES)

        def lanes(data: Any, start: Any) -> Any:
            return builder.bitcast(
                builder.gep(data, [builder.add(start, lane)]), vector.as_pointer()
            )

        target = lanes(sums, lane.type(0))
        total = cgutils.alloca_once_value(builder, builder.load(target, align=4))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, terms) as loop:
            start, scale = (builder.load(builder.gep(a, [loop.index])) for a in (starts, scales))
            first = builder.insert_element(vector(None), scale, ir.IntType(32)(0))
            spread = builder.shuffle_vector(
                first, first, ir.VectorType(ir.IntType(32), LANES)(None)
            )
            row = builder.load(lanes(weights, start), align=4)
            product = builder.fmul(row, spread, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        builder.store(builder.load(total), target, align=4)
        return context.get_dummy_value()

    return types.none(sums, weights, starts, scales, types.intp, types.intp), emit


popcount: Any = intrinsic(_popcount)
store: Any = intrinsic(_store)  # rows[index] = numbers
add_rows: Any = intrinsic(_add)  # to `LANES` of the sums, scaled rows of the weights


def _sparse_forward(network: Network, rows: Floats) -> Floats:
    """For two hidden layers. One position's rows are much alike, and most hidden units are off, so
    it adds up only what has changed since the last row, and only the units that are on."""
    (first, first_biases), (second, second_biases), (last, last_biases) = network
    inputs, width = first.shape
    narrow = len(second_biases)
    outputs = np.empty((len(rows), len(last_biases)), np.float32)
    starts = np.empty(max(inputs, width), np.int64)
    scales = np.empty(max(inputs, width), np.float32)
    lower, upper = first_biases.copy(), second_biases.copy()
    for row in range(len(rows)):
        terms = np.uint64(0)
        for place in range(inputs):
            change = rows[row, place] - rows[row - 1, place] if row else rows[row, place]
            starts[terms], scales[terms] = place * width, change
            terms += np.uint64(change != 0)
        for lane in range(0, width, LANES):
            add_rows(lower, first, starts, scales, terms, lane)
        terms = np.uint64(0)
        for place in range(width):
            starts[terms], scales[terms] = place * narrow, lower[place]
            terms += np.uint64(lower[place] > 0)
        for place in range(narrow):
            upper[place] = second_biases[place]
        for lane in range(0, narrow, LANES):
            add_rows(upper, second, starts, scales, terms, lane)
        for output in range(len(last_biases)):
            total = last_biases[output]
            for place in range(narrow):
                total += max(upper[place], np.float32(0)) * last[place, output]
            outputs[row, output] = total
    return outputs


_FASTER: dict[Callable[..., Any], Callable[..., Any]] = {
    masks.count: lambda cards: lambda cards: popcount(cards),
    search.store_row: lambda rows, index, row: lambda rows, index, row: store(rows, index, row),
    network.forward: lambda network, rows: _sparse_forward,
}
for function, body in _FASTER.items():
    overload(function, strict=False, jit_options={"fastmath": True})(body)
for module in masks, belief, state, options, odds, shared, known_cards, features, search, pace:
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__ and function not in _FASTER:
            inner(function)
