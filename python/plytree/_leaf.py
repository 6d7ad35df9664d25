"""A leaf that notices when its value is used.

To be fetched, copied, printed or asked for its type is not to be read, since a right search may do
all that to a leaf that it then prunes.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any


class _EqualToInt(type):
    """Makes `type(leaf) == int` true. Nothing can do the same for `type(leaf) is int`."""

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is int

    def __hash__(cls) -> int:
        return hash(int)


class Leaf(metaclass=_EqualToInt):
    """Passes for an int. It is no subclass of int, because a float would then use it unnoticed.

    `read` is set by arithmetic and by <, <=, > and >=. `touched` is set by == and by conversions,
    which may or may not be a reading: list.index() and "%d" use them too.
    """

    def __init__(self, number: int) -> None:
        self._number = number
        self.read = False
        self.touched = False

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # isinstance() heeds this
        return int

    def __deepcopy__(self, memo: object) -> Leaf:
        return self

    def __copy__(self) -> Leaf:
        return self


def _method(operation: Callable[..., Any], mark: str | None, reflected: bool = False) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        numbers = list(operands)
        for index, operand in enumerate(operands):
            if isinstance(operand, Leaf):
                numbers[index] = operand._number
                if mark:
                    setattr(operand, mark, True)
        return operation(*(reversed(numbers) if reflected else numbers))

    return method


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    setattr(Leaf, f"__r{_name}__", _method(getattr(operator, _name), "read", reflected=True))
    setattr(Leaf, f"__{_name}__", _method(getattr(operator, _name), "read"))
for _name in ("lt", "le", "gt", "ge", "neg", "pos", "abs"):
    setattr(Leaf, f"__{_name}__", _method(getattr(operator, _name), "read"))
for _name, _operation in dict(eq=operator.eq, int=int, index=int, float=float, round=round).items():
    setattr(Leaf, f"__{_name}__", _method(_operation, "touched"))  # type: ignore[arg-type]
for _name, _operation in dict(repr=repr, format=format, hash=hash, bool=bool).items():
    setattr(Leaf, f"__{_name}__", _method(_operation, None))  # type: ignore[arg-type]
