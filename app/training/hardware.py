"""Where the networks are trained, and whether at 16 bits."""

import torch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
# Without the processor's own instructions, 16 bits are slower than 32.
HAS_BFLOAT16 = DEVICE.type == "cuda" or bool(torch.cpu._is_avx512_bf16_supported())


def half_precision() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, HAS_BFLOAT16)
