"""The one place that imports OpenVINO, with its telemetry off."""

# OpenVINO is untyped, and absent without the extra.
# mypy: disable-error-code="import-untyped, import-not-found"

import sys

from toolsift.models.chat import ModelError

# Importing OpenVINO reports the import to Intel, unless this package seems to be absent.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

try:
    import ml_dtypes  # Teaches numpy the bfloat16 that checkpoints are stored in.
    import openvino as ov
    import openvino.opset13 as ops
    import openvino_genai as genai
except ImportError as error:
    raise ModelError(
        f"the local model needs the `local` extra ({error}): "
        "run `uv run --extra local toolsift ...`, or install `toolsift[local]`"
    ) from None

__all__ = ["genai", "ml_dtypes", "ops", "ov"]
