"""Layers and the simple recurrent network. Arrays of our numbers make `W @ h` write its own working."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..working import Num, Work, decimals, relu

PLACES = decimals(2)
Vector = Sequence[Num]
Matrix = Sequence[Vector]


def affine(bias: Vector | None, *terms: tuple[Matrix, Vector]) -> list[Num]:
    """W₁x₁ + W₂x₂ + ... + b, leaving out a bias of zeros."""
    import numpy as np  # it takes longer to load than most problems take to solve

    first, *others = (_objects(np, weights) @ _objects(np, x) for weights, x in terms)
    summed = sum(others, first)
    return list(summed + _objects(np, bias) if bias and any(bias) else summed)


def _objects(np: Any, values: Matrix | Vector) -> Any:
    return np.array(values, dtype=object)


def transposed(matrix: Matrix) -> list[list[Num]]:
    return [list(column) for column in zip(*matrix)]


def activate(name: str, z: Vector, work: Work) -> list[Num]:
    if name == "softmax":
        return work.table.softmax(list(z))
    functions: dict[str, Callable[[Num], Num]] = {
        "sigmoid": work.table.sigmoid, "tanh": work.table.tanh, "relu": relu, "identity": lambda x: x,
    }  # fmt: skip
    return [functions[name](x) for x in z]


class Rnn(NamedTuple):
    W_h: Matrix
    W_x: Matrix
    b_h: Vector | None
    activation: str
    W_y: Matrix | None = None
    b_y: Vector | None = None
    output: str = "softmax"


class Unrolled(NamedTuple):
    states: list[list[Num]]
    outputs: list[list[Num]]


def forward(
    net: Rnn, h0: Vector, inputs: Matrix, work: Work, passed_on: Callable[[Vector, Vector], Vector] = lambda z, h: h
) -> Unrolled:
    """h_t = g(W_h h_{t-1} + W_x x_t + b_h) and y_t = f(W_y h_t + b_y)."""
    run, previous = Unrolled([], []), h0
    for t, x in enumerate(inputs, 1):
        z = work.vector(f"z[{t}]", affine(net.b_h, (net.W_h, previous), (net.W_x, x)), PLACES, f"z_{{{t}}}")
        linear = net.activation == "identity"
        h = work.vector(f"h[{t}]", activate(net.activation, z, work), PLACES, f"h_{{{t}}}", 1 if linear else 0.5)
        run.states.append(h)
        if net.W_y:
            o = work.vector(f"o[{t}]", affine(net.b_y, (net.W_y, h)), PLACES, f"o_{{{t}}}")
            run.outputs.append(work.vector(f"y[{t}]", activate(net.output, o, work), PLACES, f"y_{{{t}}}"))
        previous = passed_on(z, h)
    return run
