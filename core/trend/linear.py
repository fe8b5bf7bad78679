"""Multiple linear regression."""

from ..text import tr
from .learner import Learner

LINEAR = Learner("MLR", tr("Multiple linear regression"))
