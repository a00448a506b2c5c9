import numpy as np
import pytest

from slovnik.analysis.terms.nesting import Nesting, compute_c_value


@pytest.mark.parametrize(("classic", "expected"), [(True, [0, 1, 1.585]), (False, [2, 1.585, 2])])
def test_compute_c_value_discounts_nested_candidates(classic, expected):
    nesting = Nesting(inner=np.array([0, 0]), outer=np.array([1, 2]))
    assert compute_c_value(np.array([1, 2, 3]), np.array([3, 1, 1]), nesting, classic) == pytest.approx(
        expected, abs=1e-3
    )
