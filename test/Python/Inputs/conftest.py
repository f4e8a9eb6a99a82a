from collections.abc import Callable
from pathlib import Path
from typing import Any

import ascc
import pytest

KERNELS = Path(__file__).with_name("kernels.asc")


@pytest.fixture(scope="session")
def kernels() -> Any:
    return ascc.load(KERNELS, arch="dav-3510", flags=["-O1"])


@pytest.fixture
def line_of() -> Callable[[str], int]:
    """The line of kernels.asc that ends in this comment."""
    return lambda comment: [line.endswith(f"// {comment}") for line in KERNELS.read_text().split("\n")].index(True) + 1
