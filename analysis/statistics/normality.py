"""D'Agostino and Pearson's test, digit for digit as in `scipy.stats`, which is slow to import."""

import numpy as np

from lintlake.analysis.statistics.bootstrap import Floats


def normality_statistic(values: Floats) -> float:
    """Chi-squared with two degrees of freedom if the values are normal. Not finite where it is undefined."""
    n, deviations = np.float64(len(values)), values - values.mean()
    squares = deviations**2
    with np.errstate(all="ignore"):
        skew = _skewness_score(np.mean(squares * deviations) / squares.mean() ** 1.5, n)
        kurtosis = _kurtosis_score(np.mean(squares**2) / squares.mean() ** 2.0, n)
    return float(skew * skew + kurtosis * kurtosis)


def _skewness_score(skewness: np.float64, n: np.float64) -> np.float64:
    """D'Agostino's (1970) transformation to a standard normal."""
    y = skewness * np.sqrt((n + 1) * (n + 3) / (6 * (n - 2)))
    beta = 3 * (n**2 + 27 * n - 70) * (n + 1) * (n + 3) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    w_squared = np.sqrt(2 * (beta - 1)) - 1
    scaled = (y if y else 1) / np.sqrt(2 / (w_squared - 1))  # scipy takes 1 for 0
    return np.float64(1 / np.sqrt(0.5 * np.log(w_squared)) * np.log(scaled + np.sqrt(scaled**2 + 1)))


def _kurtosis_score(kurtosis: np.float64, n: np.float64) -> np.float64:
    """Anscombe and Glynn's (1983) transformation to a standard normal."""
    variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) * (n + 1) * (n + 3) * (n + 5))
    x = (kurtosis - 3 * (n - 1) / (n + 1)) / variance**0.5
    skew = 6 * (n * n - 5 * n + 2) / ((n + 7) * (n + 9))
    skew *= (6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3))) ** 0.5
    a = 6 + 8 / skew * (2 / skew + (1 + 4 / skew**2) ** 0.5)
    divisor = 1 + x * (2 / (a - 4)) ** 0.5
    root = np.sign(divisor) * ((1 - 2 / a) / abs(divisor)) ** (1 / 3)
    return np.float64((1 - 2 / (9 * a) - root) / (2 / (9 * a)) ** 0.5)
