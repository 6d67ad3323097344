"""Downloads a SmolLM2 checkpoint and writes it as an 8-bit GGUF file for llama.cpp.

Usage: convert.py HUB_NAME TARGET.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes
import numpy as np
import safetensors
from huggingface_hub import snapshot_download


def describe_network(writer, config):
    settings = {
        writer.add_block_count: "num_hidden_layers",
        writer.add_embedding_length: "hidden_size",
        writer.add_feed_forward_length: "intermediate_size",
        writer.add_head_count: "num_attention_heads",
        writer.add_head_count_kv: "num_key_value_heads",
        writer.add_context_length: "max_position_embeddings",
        writer.add_layer_norm_rms_eps: "rms_norm_eps",
        writer.add_rope_freq_base: "rope_theta",
    }
    for add, key in settings.items():
        add(config[key])


def describe_tokenizer(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    control = {token["id"] for token in tokenizer["added_tokens"]}
    ids = range(len(by_id))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[i] for i in ids])
    writer.add_token_types([gguf.TokenType.CONTROL if i in control else gguf.TokenType.NORMAL for i in ids])
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleave_halves(weights, head_size):
    """The hub pairs row i of a head with row i + half for rotary embeddings; llama.cpp pairs neighbours."""
    within = np.arange(head_size).reshape(2, -1).T.ravel()
    return weights[(np.arange(0, len(weights), head_size)[:, None] + within).ravel()]


def copy_weights(writer, folder, config):
    renamed = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in sorted(safetensors.deserialize((folder / "model.safetensors").read_bytes())):
        if stored["dtype"] != "BF16":
            sys.exit(f"{name} is {stored['dtype']}; only bfloat16 checkpoints are supported")
        weights = np.frombuffer(stored["data"], ml_dtypes.bfloat16).astype(np.float32).reshape(stored["shape"])
        if ".q_proj." in name or ".k_proj." in name:
            weights = interleave_halves(weights, config["hidden_size"] // config["num_attention_heads"])
        kind = gguf.GGMLQuantizationType.F32 if weights.ndim == 1 else gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(renamed.get_name(name, [".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)


def main(hub_name, target):
    folder = Path(snapshot_download(hub_name, allow_patterns=["config.json", "*token*.json", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    partial = Path(f"{target}.partial")
    writer = gguf.GGUFWriter(partial, "llama")
    describe_network(writer, config)
    describe_tokenizer(writer, folder)
    copy_weights(writer, folder, config)
    for write in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file):
        write()
    writer.close()
    partial.replace(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
