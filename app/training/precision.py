"""Whether the networks can be trained at 16 bits."""

import torch


def has_bfloat16() -> bool:
    """Without the processor's own instructions, 16 bits are slower than 32."""
    return bool(torch.cpu._is_avx512_bf16_supported())
