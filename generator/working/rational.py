"""Exact numbers. GMP's are several times as quick as `fractions.Fraction`, and otherwise behave alike.

They differ where one meets a float: the result is neither kind, and dividing by 0.0 raises nothing. `Num` sees to that.
"""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # gmpy2 ships no types
    from fractions import Fraction as Rational
else:
    from gmpy2 import mpq as Rational

__all__ = ["Rational", "Real", "bits", "size", "terminates"]

Real: TypeAlias = Rational | float


def size(value: Real) -> Real:
    """`abs`, for the type checker."""
    return -value if value < 0 else value


def bits(value: Real) -> int:
    """How much room an exact value takes."""
    return max(value.numerator.bit_length(), value.denominator.bit_length()) if isinstance(value, Rational) else 1


def terminates(value: Rational) -> bool:
    """Whether its decimal expansion ends."""
    below = value.denominator
    return below == 1 or pow(10, below.bit_length(), below) == 0
