"""Symbolic answers, through sympy. Importing this costs about half a second, so do it only where it is used."""

from collections.abc import Sequence
from typing import Any

import sympy

from .formulas import Formula, Unreadable, evaluate, parse
from .lookup import Table
from .numbers import Num
from .rational import Rational


class sigmoid(sympy.Function):  # type: ignore[misc]
    """Kept as σ in print, as a lecturer writes it."""

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        return rf"\sigma({printer.doprint(self.args[0])})" + (f"^{{{exp}}}" if exp else "")


_OPERATIONS: dict[str, Any] = {
    "+": lambda a, b: a + b, "-": lambda a, b: a - b, "*": lambda a, b: a * b, "/": lambda a, b: a / b,
    "^": lambda a, b: a**b, "neg": lambda a: -a, "sqrt": sympy.sqrt, "abs": sympy.Abs, "max": sympy.Max,
    "min": sympy.Min, "relu": lambda a: sympy.Max(0, a), "sigmoid": sigmoid, "tanh": sympy.tanh, "exp": sympy.exp,
    "ln": sympy.log, "log2": lambda a: sympy.log(a, 2), "log10": lambda a: sympy.log(a, 10),
}  # fmt: skip


def _built(formula: Formula) -> Any:
    if isinstance(formula, Rational):
        return sympy.Rational(int(formula.numerator), int(formula.denominator))
    if isinstance(formula, str):
        return sympy.Symbol(formula, real=True)
    return _OPERATIONS[formula[0]](*map(_built, formula[1]))


def expression(text: str, names: Sequence[str]) -> Any:
    """A typed formula as a sympy expression. `sympify` would run the text, so the tree is built from our parse."""
    formula = parse(text, names)
    try:  # sympy would try to work out 9^9^9^9
        evaluate(formula, {name: Num(Rational(2 + i, 31 + i)) for i, name in enumerate(names)}, Table())
    except OverflowError as error:
        raise Unreadable(str(error)) from error
    except ArithmeticError:
        pass
    return _built(formula)


def tex(text: str, names: Sequence[str]) -> str:
    return str(sympy.latex(expression(text, names), ln_notation=True))


def equal(entry: str, key: str, names: Sequence[str]) -> bool:
    """Whether two formulas agree at four unrelated points, to 20 digits. `simplify` has no bound on its time."""
    difference = (expression(entry, names) - expression(key, names)).replace(sigmoid, lambda x: 1 / (1 + sympy.exp(-x)))
    for trial in range(4):
        point = {
            sympy.Symbol(name, real=True): sympy.Float(sympy.sqrt(sympy.prime(5 + 4 * i + trial)).evalf(40) % 1, 40)
            for i, name in enumerate(names)
        }
        gap = difference.xreplace(point).evalf(40)
        if not gap.is_finite or abs(gap) > 1e-20:
            return False
    return True
