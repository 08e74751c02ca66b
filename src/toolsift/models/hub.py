"""Files of a model on the Hugging Face hub."""

import os
from pathlib import Path

from toolsift.errors import ToolsiftError

# The hub's client reads this once, as it loads.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def download(model: str, file: str, advice: str) -> Path:
    """A file that has been downloaded before is used without a word to the hub."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(model, file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(model, file))
    except (OSError, ValueError) as error:
        raise ToolsiftError(
            f"could not download {file} of {model}; check the name and the network. {advice}"
        ) from error
