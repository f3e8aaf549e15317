"""How precisely a number is asked for, and so which entries are accepted."""

import math
from fractions import Fraction
from typing import NamedTuple

from .numbers import Real


def magnitude(value: Real) -> int:
    """The power of ten of the leading digit."""
    size = abs(Fraction(value))
    guess = math.floor(math.log10(size.numerator) - math.log10(size.denominator))
    return guess + (size >= Fraction(10) ** (guess + 1)) - (size < Fraction(10) ** guess)


def rounded(value: Real, places: int) -> Fraction:
    """Halves go away from zero, as they do on paper."""
    scale = Fraction(10) ** places
    size = math.floor(abs(Fraction(value)) * scale + Fraction(1, 2)) / scale
    return -size if value < 0 else size


def infinite(value: Real) -> bool:
    return isinstance(value, float) and not math.isfinite(value)


class Precision(NamedTuple):
    """`digits` significant figures or decimal places; with no digits, the exact value."""

    digits: int | None = None
    significant: bool = False

    def places(self, value: Real) -> int:
        """The last decimal place asked for."""
        if self.digits is None:
            return 12
        return self.digits - 1 - magnitude(value) if self.significant and value else self.digits

    def round(self, value: Real) -> Real:
        return value if self.digits is None or infinite(value) else rounded(value, self.places(value))

    def margin(self, key: Real) -> Fraction:
        """Two units of the last place; for significant figures, 1% if that is more, and nothing around zero."""
        if infinite(key) or (self.significant and not key):
            return Fraction(0)
        if self.digits is None:
            return abs(Fraction(key)) / 10**9
        units = 2 * Fraction(10) ** -self.places(key)
        return max(units, abs(Fraction(key)) / 100) if self.significant else units

    def accepts(self, entry: Real, key: Real) -> bool:
        if entry == key or infinite(entry) or infinite(key):
            return entry == key
        return abs(Fraction(entry) - Fraction(key)) <= self.margin(key)


EXACT = Precision()
PROBABILITY = Precision(3, significant=True)


def decimals(places: int) -> Precision:
    return Precision(places)
