"""This module names the types of arrays and tables. Shapes and dtypes are given in docstrings."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

if TYPE_CHECKING:
    Array = np.ndarray[Any, np.dtype[Any]]
else:
    Array = np.ndarray


class Rows(Protocol):
    """Such a table may make its rows only when they are asked for. An array is one."""

    def __len__(self) -> int: ...

    def __getitem__(self, which: Any) -> Array: ...


@dataclass(frozen=True)
class RowSubset:
    """This is a view of some of a table's rows."""

    table: Rows
    chosen: Array

    def __len__(self) -> int:
        return len(self.chosen)

    def __getitem__(self, which: Any) -> Array:
        return self.table[self.chosen[which]]
