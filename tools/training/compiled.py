"""Lets numba compile the engine's own feature code, so that training and play cannot drift."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload, register_jitable

from engine.expert import features, masks, options, trail

Function = TypeVar("Function", bound=Callable[..., Any])

# In training a network has one more input, which tells it that it is playing the nemesis.
INPUTS = features.FEATURES + 1


def jit(function: Function) -> Function:
    # Not cached on disk: numba would miss a change to the engine code that is compiled in.
    return cast(Function, njit(error_model="numpy")(function))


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

    if rows.layout != "C" or len(numbers) != INPUTS:
        return None
    return types.none(rows, types.intp, numbers), emit


popcount: Any = intrinsic(_popcount)
store_row: Any = intrinsic(_store)  # rows[index] = numbers

overload(masks.count, strict=False)(lambda cards: lambda cards: popcount(cards))
for module in masks, trail, options, features:
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__ and function is not masks.count:
            register_jitable(error_model="numpy")(function)
