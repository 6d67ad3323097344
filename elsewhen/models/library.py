"""Loads litellm, which takes seconds, so only when a call is really made: offline and quiet."""

import logging
import os
from functools import cache
from typing import Any


@cache
def litellm() -> Any:
    # Without the first two it fetches files from the network; without the third it reads any .env that it finds.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    import litellm as library

    library.suppress_debug_info = True
    library.disable_hf_tokenizer_download = True
    logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)  # Its errors may quote a key, and we report them ourselves.
    return library
