"""Files of a model on the Hugging Face hub."""

import os
from pathlib import Path

from toolsift.errors import ToolsiftError

# The hub's client reads this once, as it loads.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def download(model: str, file: str, advice: str, revision: str | None = None) -> Path:
    """A file that has been downloaded before is used without a word to the hub."""
    from httpx2 import ConnectError, ConnectTimeout, HTTPError
    from huggingface_hub import (
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )

    try:
        if isinstance(cached := try_to_load_from_cache(model, file, revision=revision), str):
            return Path(cached)
        try:
            # With no network, the download itself would try again for half a minute.
            get_hf_file_metadata(hf_hub_url(model, file, revision=revision))
        except HTTPError as error:
            if isinstance(error, ConnectError | ConnectTimeout):
                raise
        return Path(hf_hub_download(model, file, revision=revision))
    except (OSError, ValueError, HTTPError) as error:
        raise ToolsiftError(
            f"could not download {file} of {model}; check the name and the network. {advice}"
        ) from error
