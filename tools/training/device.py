"""Where torch computes: on a GPU if there is one."""

import numpy as np
import torch
from torch import Tensor

from .native import Array

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.set_flush_denormal(True)  # the moments of weights that are seldom used would decay to them, which is slow
torch.backends.cuda.matmul.allow_tf32 = True  # exact for the students' small integers


def tensor(array: Array) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(array)).to(DEVICE)


def array(values: Tensor) -> Array:
    return np.asarray(values.detach().contiguous().cpu().numpy())
