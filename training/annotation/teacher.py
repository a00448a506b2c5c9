"""The teacher model: a slow, accurate tagger and parser that labels training text for the shipped models.

It is a BiLSTM with biaffine attention (Dozat and Manning) over the frozen lower layers of RoBERTa.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn
from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from slovnik.core.arrays import Floats, Ints
from training.annotation.treebanks import Sentence, Token

ENCODER_NAME = "FacebookAI/roberta-base"
ENCODER_LAYER_COUNT = 6
EPOCHS = 4
_INPUT_SIZE, _HIDDEN_SIZE, _ARC_SIZE, _LABEL_SIZE = 256, 192, 192, 96
_DROPOUT = 0.15
_ASCII_QUOTES = str.maketrans("‘’“”", "''\"\"")


def iter_batches(
    sentences: Sequence[Sentence], min_token_count: int, jitter: Floats | float = 0
) -> Iterator[list[int]]:
    """Yield batches of indices into `sentences`, sorted by length plus `jitter`.

    Every batch but the last has at least `min_token_count` tokens after padding.
    """
    batch: list[int] = []
    for index in np.argsort(np.array([len(sentence) for sentence in sentences]) + jitter, kind="stable").tolist():
        batch.append(index)
        if len(batch) * len(sentences[index]) >= min_token_count:
            yield batch
            batch = []
    if batch:
        yield batch


class Encoder:
    """The lower layers of `ENCODER_NAME`, with int8 weights."""

    def __init__(self) -> None:
        self._tokenizer: Any = AutoTokenizer.from_pretrained(ENCODER_NAME, add_prefix_space=True)
        model = AutoModel.from_pretrained(ENCODER_NAME, num_hidden_layers=ENCODER_LAYER_COUNT, add_pooling_layer=False)
        self._model: Any = quantize_dynamic(
            model.eval().requires_grad_(False), {nn.Linear: per_channel_dynamic_qconfig}
        )

    def __call__(self, sentences: Sequence[Sentence]) -> list[Tensor]:
        """Return a vector for the start token and for each word of each of `sentences`: the mean of its subwords."""
        words = [[token.form.translate(_ASCII_QUOTES) for token in sentence] for sentence in sentences]
        subwords = self._tokenizer(words, is_split_into_words=True, truncation=True)
        vectors = [torch.empty(0)] * len(words)
        for batch in iter_batches(subwords["input_ids"], 384):
            ids = pad_sequence([torch.tensor(subwords["input_ids"][index]) for index in batch], True, 1)
            hidden_states = self._model(ids, attention_mask=ids != 1, output_hidden_states=True).hidden_states
            subword_vectors = hidden_states[-1] + hidden_states[-3]
            for row, index in enumerate(batch):
                word_indices = torch.tensor([0 if word is None else word + 1 for word in subwords.word_ids(index)])
                row_count = len(words[index]) + 1
                sums = torch.zeros(row_count, subword_vectors.shape[2]).index_add_(
                    0, word_indices, subword_vectors[row, : len(word_indices)]
                )
                vectors[index] = (sums / torch.bincount(word_indices, minlength=row_count).clamp(min=1)[:, None]).half()
        return vectors


class Teacher(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, sentences: Sequence[Sentence], sample: Tensor) -> None:
        super().__init__()
        tokens = [token for sentence in sentences for token in sentence]
        self.tag_names = sorted({(token.pos, token.features) for token in tokens})
        self.relations = sorted({token.relation for token in tokens})
        self.mean, self.standard_deviation = sample.float().mean(0), sample.float().std(0)
        self.project = nn.Linear(sample.shape[1], _INPUT_SIZE)
        self.lower, self.upper = (
            nn.LSTM(size, _HIDDEN_SIZE, bidirectional=True, batch_first=True)
            for size in (_INPUT_SIZE, 2 * _HIDDEN_SIZE)
        )
        self.tags = nn.Linear(2 * _HIDDEN_SIZE + _INPUT_SIZE, len(self.tag_names))
        self.role_projection = nn.Linear(2 * _HIDDEN_SIZE, 2 * _ARC_SIZE + 2 * _LABEL_SIZE)
        self.arc = nn.Linear(_ARC_SIZE, _ARC_SIZE)
        self.distance = nn.Linear(_ARC_SIZE, 21)
        self.label = nn.Linear(3 * _LABEL_SIZE, len(self.relations))

    def _apply_dropout(self, values: Tensor) -> Tensor:
        return values * nn.functional.dropout(torch.ones_like(values[:, :1]), _DROPOUT, self.training)

    def forward(self, vectors: list[Tensor]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        inputs = (pad_sequence(vectors, True) - self.mean) / self.standard_deviation
        token_mask = torch.arange(inputs.shape[1]) < torch.tensor([len(vector) for vector in vectors])[:, None]
        words = self._apply_dropout(self.project(self._apply_dropout(inputs * token_mask[..., None])))
        lower = self._apply_dropout(self.lower(words)[0])
        upper = self._apply_dropout(self.upper(lower)[0]) + lower
        child, head, child_vectors, head_vectors = self._apply_dropout(
            nn.functional.leaky_relu(self.role_projection(upper), 0.1)
        ).split([_ARC_SIZE, _ARC_SIZE, _LABEL_SIZE, _LABEL_SIZE], 2)
        offsets = torch.arange(inputs.shape[1])
        offsets = ((offsets - offsets[:, None]).clamp(-10, 10) + 10).expand(len(vectors), -1, -1)
        arcs = self.arc(child) @ head.transpose(1, 2) / 4 + self.distance(child).gather(2, offsets)
        tags = self.tags(torch.cat([upper, words], 2))
        return tags, arcs.masked_fill(~token_mask[:, None], -1e4), child_vectors, head_vectors

    def score_labels(self, child_vectors: Tensor, head_vectors: Tensor, heads: Tensor) -> Tensor:
        selected_heads = head_vectors.gather(1, heads.clamp(min=0)[..., None].expand_as(head_vectors))
        scores: Tensor = self.label(torch.cat([child_vectors, selected_heads, child_vectors * selected_heads], 2))
        return scores

    def encode_targets(self, sentence: Sentence) -> Tensor:
        """Return the gold class indices of each token of `sentence`, after a root row that the loss ignores."""
        rows = [
            [token.head, self.relations.index(token.relation), self.tag_names.index((token.pos, token.features))]
            for token in sentence
        ]
        return torch.tensor([[-100] * len(rows[0]), *rows])

    def label_sentences(self, sentences: Sequence[Sentence], vectors: list[Tensor]) -> list[Sentence]:
        """Return `sentences` with predicted tags and trees, and without lemmas."""
        predictions: list[Sentence] = [[] for _ in sentences]
        for batch in iter_batches(sentences, 1000):
            tags, arcs, child_vectors, head_vectors = self([vectors[index] for index in batch])
            scores = arcs.log_softmax(2).numpy()
            heads = np.zeros(scores.shape[:2], np.int64)
            for row, index in enumerate(batch):
                row_count = len(sentences[index]) + 1
                heads[row, :row_count] = decode_best_tree(scores[row, :row_count, :row_count].copy())
            labels = self.score_labels(child_vectors, head_vectors, torch.from_numpy(heads)).argmax(2).tolist()
            tag_indices = tags.argmax(2).tolist()
            for row, index in enumerate(batch):
                predictions[index] = [
                    Token(
                        token.form,
                        "",
                        self.tag_names[tag_indices[row][token_id]][0],
                        self.tag_names[tag_indices[row][token_id]][1],
                        int(heads[row, token_id]),
                        self.relations[labels[row][token_id]],
                    )
                    for token_id, token in enumerate(sentences[index], 1)
                ]
        return predictions


def train_teacher(sentences: Sequence[Sentence], vectors: list[Tensor], seed: int) -> Teacher:
    """Train a `Teacher` on `sentences` and their encoder `vectors`, and return it in evaluation mode."""
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    teacher = Teacher(sentences, torch.cat(vectors[::10]))
    targets = [teacher.encode_targets(sentence) for sentence in sentences]
    batch_schedule = []
    for _ in range(EPOCHS):
        epoch_batches = list(iter_batches(sentences, 500, 2 * rng.random(len(sentences))))
        batch_schedule += [epoch_batches[index] for index in rng.permutation(len(epoch_batches))]
    optimizer = torch.optim.AdamW(teacher.parameters(), betas=(0.9, 0.95), weight_decay=0.05, fused=True)
    for step, batch in enumerate(batch_schedule):
        optimizer.param_groups[0]["lr"] = 3e-3 * min((step + 1) / 100, 1 - step / len(batch_schedule))
        batch_targets = pad_sequence([targets[index] for index in batch], True, -100)
        tags, arcs, child_vectors, head_vectors = teacher([vectors[index] for index in batch])
        outputs = [arcs, teacher.score_labels(child_vectors, head_vectors, batch_targets[..., 0]), tags]
        losses = [
            nn.functional.cross_entropy(output.flatten(0, 1), batch_targets[..., column].flatten())
            for column, output in enumerate(outputs)
        ]
        optimizer.zero_grad()
        torch.autograd.backward(losses)
        nn.utils.clip_grad_norm_(teacher.parameters(), 2.0)
        optimizer.step()
    teacher.eval().requires_grad_(False)
    return teacher


@numba.njit(cache=True)
def decode_best_tree(scores: Floats) -> Ints:
    """Return the heads of the highest-scoring single-root projective tree, by Eisner's algorithm.

    `scores` is indexed [child, head], and node 0 is the root.
    """
    node_count = len(scores)
    # Indexed [incomplete or complete, head, span end].
    chart, backpointers = np.zeros((2, node_count, node_count)), np.zeros((2, node_count, node_count), np.int64)
    for width in range(1, node_count - 1):
        for left in range(1, node_count - width):
            right = left + width
            chart[:, left, right] = chart[:, right, left] = -np.inf
            for middle in range(left, right):
                for head, child in ((left, right), (right, left)):
                    score = chart[1, left, middle] + chart[1, right, middle + 1] + scores[child, head]
                    if score > chart[0, head, child]:
                        chart[0, head, child], backpointers[0, head, child] = score, middle
            for middle in range(left, right + 1):
                for head, end in ((left, right), (right, left)):
                    score = chart[0, head, middle] + chart[1, middle, end]
                    if middle != head and score > chart[1, head, end]:
                        chart[1, head, end], backpointers[1, head, end] = score, middle
    root = 1 + int(np.argmax(chart[1, 1:, 1] + chart[1, 1:, node_count - 1] + scores[1:, 0]))
    heads = np.zeros(node_count, np.int64)
    spans = [(1, root, 1), (1, root, node_count - 1)]
    while spans:
        is_complete, head, end = spans.pop()
        middle = backpointers[is_complete, head, end]
        if head != end and is_complete:
            spans += [(0, head, middle), (1, middle, end)]
        elif head != end:
            heads[end] = head
            spans += [(1, min(head, end), middle), (1, max(head, end), middle + 1)]
    return heads
