"""Makes real sentence embeddings of WordNet's shortest definitions and examples.

    apt install wordnet-base; pip install huggingface_hub safetensors "tokenizers<1"
    python -m benchmarks.sentences sentence-transformers/all-MiniLM-L6-v2 101000 minilm.npy
    python -m benchmarks.sentences intfloat/e5-small-v2 21000 e5.npy

Both models are small BERTs. They run in NumPy here, so that PyTorch is not needed.
"""

import argparse
import itertools
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

BATCH = 64
HEADS = 12


def sentences(wordnet: Path, count: int) -> list[str]:
    """The shortest distinct sentences of five words or more, in a seeded random order."""
    found = set()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (wordnet / f"data.{part}").read_text().splitlines():
            found.update(text.strip(' "').lower() for text in line.partition("|")[2].split(";"))
    long_enough = sorted((len(text), text) for text in found if len(text.split()) >= 5)
    return [long_enough[place][1] for place in np.random.default_rng(0).permutation(count)]


def mean_token_vectors(weights, ids):
    """BERT on `(n, length)` token ids. GELU is in its tanh form, which is within 0.001."""

    def linear(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalised(x, name):
        x = x - x.mean(axis=1, keepdims=True)
        x /= np.sqrt(np.vecdot(x, x)[:, None] / x.shape[1] + 1e-12)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    words, places, kinds = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    x = (words[ids] + places[: ids.shape[1]] + kinds[0]).reshape(ids.size, -1)
    x = normalised(x, "embeddings")
    for layer in (f"encoder.layer.{number}" for number in itertools.count()):
        if f"{layer}.output.dense.bias" not in weights:
            return x.reshape(*ids.shape, -1).mean(axis=1)
        query, key, value = (
            linear(x, f"{layer}.attention.self.{name}")
            .reshape(*ids.shape, HEADS, -1)
            .swapaxes(1, 2)
            for name in ("query", "key", "value")
        )
        scores = query @ key.mT / key.shape[-1] ** 0.5
        scores = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed = (scores / scores.sum(axis=-1, keepdims=True) @ value).swapaxes(1, 2)
        x += linear(mixed.reshape(x.shape), f"{layer}.attention.output.dense")
        x = normalised(x, f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        wide *= 0.5 + 0.5 * np.tanh(wide * (0.7978846 + 0.0356774 * wide * wide))
        x = normalised(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")


def embed(model: str, texts: list[str]):
    """The mean of each text's token vectors, at length 1, as sentence-transformers gives it."""
    weights = load_file(hf_hub_download(model, "model.safetensors"))
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.no_padding()
    prefix = "query: " if "/e5-" in model else ""  # E5 was trained with it.
    tokens = [encoded.ids for encoded in tokenizer.encode_batch([prefix + text for text in texts])]
    lengths = np.array([len(ids) for ids in tokens])
    vectors = np.empty((len(texts), 384), np.float32)
    for length in np.unique(lengths):  # Texts of one length need no padding.
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, -(-len(rows) // BATCH)):
            vectors[batch] = mean_token_vectors(weights, np.array([tokens[row] for row in batch]))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("count", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    np.save(arguments.out, embed(arguments.model, sentences(arguments.wordnet, arguments.count)))
