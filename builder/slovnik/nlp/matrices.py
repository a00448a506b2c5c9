"""Matrix products for kernels, in float32.

The network multiplies a few rows at a time by constant weights. BLAS would repack the weights for every call, and a
kernel cannot call it, so the products are LLVM vector code that keeps a tile of the result in registers.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import binding, ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from slovnik.core.arrays import Floats, Ints
from slovnik.nlp.linear import compile_kernel

TILE_ROWS = 6
_TILE_COLUMNS = 64 if binding.get_host_cpu_features().get("avx512f") else 16
"""A tile fills three quarters of the vector registers of AVX-512, AVX2 or NEON."""
_COLUMN_MULTIPLE = 64
_CACHE_LINE_BYTES = 64


def pack_weights(weights: Ints | Floats) -> Floats:
    """Return `weights` as float32, aligned to a cache line, with zero columns up to a multiple of 64."""
    shape = (*weights.shape[:-1], -(-weights.shape[-1] // _COLUMN_MULTIPLE) * _COLUMN_MULTIPLE)
    byte_count = 4 * int(np.prod(shape))
    buffer = np.zeros(byte_count + _CACHE_LINE_BYTES, np.uint8)
    offset = -buffer.ctypes.data % _CACHE_LINE_BYTES
    packed = buffer[offset : offset + byte_count].view(np.float32).reshape(shape)
    packed[..., : weights.shape[-1]] = weights
    return packed


def _define_tile_product(row_count: int) -> Callable[[Floats, Floats, Floats, int], None]:
    """Return an intrinsic that computes `row_count` rows and `_TILE_COLUMNS` columns of a product of C-order arrays."""

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        inputs, weights, outputs = (
            context.make_array(signature.args[index])(context, builder, arguments[index]) for index in range(3)
        )
        input_size, output_size = cgutils.unpack_tuple(builder, weights.shape)
        vector_type, to_index = ir.VectorType(ir.FloatType(), _TILE_COLUMNS), input_size.type
        zeros, zero_lanes = vector_type(None), ir.VectorType(ir.IntType(32), _TILE_COLUMNS)(None)
        multiply_add = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(vector_type, [vector_type] * 3), f"llvm.fmuladd.v{_TILE_COLUMNS}f32"
        )

        def get_vector_pointer(array: Any, row: Any) -> Any:
            offset = builder.add(builder.mul(row, output_size), arguments[3])
            return builder.bitcast(builder.gep(array.data, [offset]), vector_type.as_pointer())

        sums = [cgutils.alloca_once_value(builder, zeros) for _ in range(row_count)]
        with cgutils.for_range(builder, input_size) as loop:
            weight_vector = builder.load(get_vector_pointer(weights, loop.index), align=4)
            for row, row_sum in enumerate(sums):
                offset = builder.add(builder.mul(to_index(row), input_size), loop.index)
                first_lane = builder.insert_element(
                    zeros, builder.load(builder.gep(inputs.data, [offset])), to_index(0)
                )
                broadcast = builder.shuffle_vector(first_lane, zeros, zero_lanes)
                builder.store(builder.call(multiply_add, [broadcast, weight_vector, builder.load(row_sum)]), row_sum)
        for row, row_sum in enumerate(sums):
            builder.store(builder.load(row_sum), get_vector_pointer(outputs, to_index(row)), align=4)
        return context.get_dummy_value()

    def infer_signature(typing_context: Any, inputs: Any, weights: Any, outputs: Any, first_column: Any) -> Any:
        return types.void(inputs, weights, outputs, types.intp), generate_code

    return cast(Callable[[Floats, Floats, Floats, int], None], intrinsic(infer_signature))


_multiply_tile, _multiply_row_tile = _define_tile_product(TILE_ROWS), _define_tile_product(1)


@compile_kernel
def multiply_rows(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    """Write `inputs @ weights` to `outputs`. Both have `TILE_ROWS` rows, and `weights` comes from `pack_weights`."""
    for column in range(0, weights.shape[1], _TILE_COLUMNS):
        _multiply_tile(inputs, weights, outputs, column)


@compile_kernel
def multiply_vector(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    """Write the vector `inputs @ weights` to `outputs`. `weights` comes from `pack_weights`."""
    for column in range(0, weights.shape[1], _TILE_COLUMNS):
        _multiply_row_tile(inputs, weights, outputs, column)
