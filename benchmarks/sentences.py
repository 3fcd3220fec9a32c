"""Makes real sentence embeddings: WordNet's definitions and examples, by all-MiniLM-L6-v2.

    apt install wordnet-base; pip install onnxruntime "tokenizers<1"
    python -m benchmarks.sentences sentences.npy

The shortest sentences of five words or more are taken, so that it needs minutes on a processor.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
COUNT = 101_000
BATCH = 64


def sentences(wordnet: Path) -> list[str]:
    """Distinct sentences, in a seeded random order."""
    found = set()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (wordnet / f"data.{part}").read_text().splitlines():
            found.update(text.strip(' "').lower() for text in line.partition("|")[2].split(";"))
    long_enough = sorted((len(text), text) for text in found if len(text.split()) >= 5)
    order = np.random.default_rng(0).permutation(COUNT)
    return [long_enough[place][1] for place in order]


def embed(texts: list[str]) -> NDArray[np.float32]:
    """The mean of each text's token vectors, at length 1, as sentence-transformers gives it."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    network = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
    tokens = [encoded.ids for encoded in tokenizer.encode_batch(texts)]
    lengths = np.array([len(ids) for ids in tokens])
    vectors = np.empty((len(texts), 384), np.float32)
    for length in np.unique(lengths):  # Texts of one length need no padding.
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, -(-len(rows) // BATCH)):
            ids = np.array([tokens[row] for row in batch])
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": ids * 0,
            }
            vectors[batch] = network.run(None, inputs)[0].mean(axis=1)
        print(f"{np.mean(lengths <= length):.0%}", end=" ", flush=True)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    arguments = parser.parse_args()
    np.save(arguments.out, embed(sentences(arguments.wordnet)))
