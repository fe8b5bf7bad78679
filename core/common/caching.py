"""A slow attribute is worked out once, however many threads ask for it."""

from __future__ import annotations

import threading
from functools import cached_property
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

_GUARD = threading.Lock()
_TURNS: WeakValueDictionary[tuple[int, str], Any] = WeakValueDictionary()


class _ComputedOnce(cached_property):  # type: ignore[type-arg]
    """Threads wait for each other only if they want the same attribute of the same object.

    Up to Python 3.11, ``cached_property`` makes the folds of a validation take turns, though each has its own objects.
    From 3.12 it makes none wait, so that the first tiles of a map would each factorise the same system.
    """

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        name, known = str(self.attrname), vars(instance)
        with _GUARD:
            turn = _TURNS.setdefault((id(instance), name), threading.RLock())
        with turn:
            if name not in known:
                known[name] = self.func(instance)
            return known[name]


if TYPE_CHECKING:
    computed_once = cached_property
else:
    computed_once = _ComputedOnce
