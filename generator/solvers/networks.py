"""Layers, and feedforward and recurrent networks."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import starmap
from operator import add, mul
from typing import NamedTuple

from ..working import Num, Work, constant, decimals, largest, relu, total

PLACES = decimals(2)
Vector = Sequence[Num]
Matrix = Sequence[Vector]


def affine(bias: Vector | None, *terms: tuple[Matrix, Vector]) -> list[Num]:
    """W₁x₁ + W₂x₂ + ... + b, leaving out a bias of zeros."""
    products = [[reduce(add, starmap(mul, zip(row, x, strict=True))) for row in weights] for weights, x in terms]
    return [reduce(add, addends) for addends in zip(*products, *([bias] if bias and any(bias) else []), strict=True)]


def transposed(matrix: Matrix) -> list[list[Num]]:
    return [list(column) for column in zip(*matrix)]


def activate(name: str, z: Vector, work: Work) -> list[Num]:
    if name == "softmax":
        return work.table.softmax(list(z))
    functions: dict[str, Callable[[Num], Num]] = {
        "sigmoid": work.table.sigmoid, "tanh": work.table.tanh, "relu": lambda x: relu(constant(x)),
        "identity": lambda x: x,
    }  # fmt: skip
    return [functions[name](x) for x in z]


def as_written(x: Num, work: Work) -> Num:
    """Without a calculator, the next step starts from the two places written down, or products would keep growing."""
    if not work.table.printed:
        return x
    return round(x, 2) if isinstance(x, float) else Num(PLACES.round(x.value), fresh=x.fresh)


def pooled(how: str, vectors: Matrix) -> list[Num]:
    if how == "concatenate":
        return [x for vector in vectors for x in vector]
    columns = transposed(vectors)
    if how == "mean":
        return [in_decimals(total(column) / len(column)) for column in columns]
    return [(largest if how == "max" else total)(column) for column in columns]


def in_decimals(x: Num) -> Num:
    """Printed as 1.5 and not 3/2, as the tables are."""
    return Num(x.value, x.op, x.args, False, x.fresh)


def feedforward(
    layers: Sequence[tuple[Matrix, Vector | None]], activation: str, output: str, x: Vector, work: Work
) -> list[list[Num]]:
    """The units' values: x, then h = g(Wx + b) for each hidden layer, and then y = f(Wh + b)."""
    *hidden, (weights, bias) = layers
    units = [list(x)]
    for n, (W, b) in enumerate(hidden, 1):
        z = work.vector(f"z[{n}]", affine(b, (W, units[-1])), PLACES, f"z_{{{n}}}")
        units.append(work.vector(f"h[{n}]", activate(activation, z, work), PLACES, f"h_{{{n}}}", weight=0.5))
    o = work.vector("o", affine(bias, (weights, units[-1])), PLACES, "o")
    return [*units, work.vector("y", activate(output, o, work), PLACES, "y")]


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


class Gate(NamedTuple):
    W_h: Matrix
    W_x: Matrix
    b: Vector | None


class Cell(NamedTuple):
    """One step of a gated network. `kept` is the share of the old memory that stays."""

    gates: dict[str, list[Num]]
    kept: list[Num]
    memory: list[Num]
    h: list[Num]


LETTERS = {"forget": "f", "input": "i", "output": "o", "reset": "r", "update": "z", "candidate": "g"}


def _gate(name: str, gates: Mapping[str, Gate], h: Vector, x: Vector, t: int, work: Work) -> list[Num]:
    gate = gates[name]
    z = affine(gate.b, (gate.W_h, h), (gate.W_x, x))
    values = activate("tanh" if name == "candidate" else "sigmoid", z, work)
    return work.vector(f"{LETTERS[name]}[{t}]", values, PLACES, f"{LETTERS[name]}_{{{t}}}")


def _state(letter: str, t: int, values: Vector, work: Work) -> list[Num]:
    return [as_written(x, work) for x in work.vector(f"{letter}[{t}]", values, PLACES, f"{letter}_{{{t}}}")]


def _blend(keep: Vector, old: Vector, admit: Vector, new: Vector) -> list[Num]:
    return [k * a + i * b for k, a, i, b in zip(keep, old, admit, new)]


def lstm(
    gates: Mapping[str, Gate], h: Vector, c: Vector, inputs: Matrix, work: Work, squash: str = "tanh"
) -> list[Cell]:
    """c_t = f ⊙ c_{t-1} + i ⊙ g and h_t = o ⊙ tanh c_t."""
    cells = []
    for t, x in enumerate(inputs, 1):
        at = {name: _gate(name, gates, h, x, t, work) for name in ("forget", "input", "candidate", "output")}
        c = _state("c", t, _blend(at["forget"], c, at["input"], at["candidate"]), work)
        h = _state("h", t, [o * shown for o, shown in zip(at["output"], activate(squash, c, work))], work)
        cells.append(Cell(at, at["forget"], c, h))
    return cells


def gru(
    gates: Mapping[str, Gate], h: Vector, inputs: Matrix, work: Work, update_keeps: bool, resets: bool = True
) -> list[Cell]:
    """h_t mixes h_{t-1} with a candidate made from r ⊙ h_{t-1}. Books differ on which of the two z weights."""
    cells = []
    for t, x in enumerate(inputs, 1):
        at = {name: _gate(name, gates, h, x, t, work) for name in ("reset", "update")}
        read = _state("s", t, [r * old for r, old in zip(at["reset"], h)], work)
        at["candidate"] = _gate("candidate", gates, read if resets else h, x, t, work)
        shares = [at["update"], [1 - z for z in at["update"]]]
        keep, admit = shares if update_keeps else shares[::-1]
        h = _state("h", t, _blend(keep, h, admit, at["candidate"]), work)
        cells.append(Cell(at, keep, h, h))
    return cells
