"""What a repair should settle. Pass a configured one as `goal=`."""

from .gap import Gap
from .predictions import Predictions

__all__ = ["Gap", "Predictions"]
