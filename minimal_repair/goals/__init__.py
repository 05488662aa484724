"""What a repair should settle. Pass a configured one as `goal=`."""

from .coefficients import Coefficients
from .base import Gap
from .predictions import Predictions
from .score import Score

__all__ = ["Coefficients", "Gap", "Predictions", "Score"]
