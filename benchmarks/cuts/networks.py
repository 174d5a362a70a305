"""The teacher, and the student that is shipped. Both score every stretch of a sentence's words."""

import torch
from holsum.plugins.leuven.compression.wordpiece import WordPieces
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

TEACHER, STUDENT = "FacebookAI/roberta-base", "sentence-transformers/all-MiniLM-L6-v2"
FROZEN = 3
"""To save time, the teacher's lowest layers are not trained."""
EMBEDDING_LEVELS, LAYER_LEVELS = 10, 31


class Stretches(nn.Module):
    """From a vector for each word, with one more at either end, to scores by (start, stop)."""

    def __init__(self, width, hidden):
        super().__init__()
        self.start, self.stop = nn.Linear(2 * width, hidden), nn.Linear(2 * width, hidden)
        self.score = nn.Linear(2 * hidden, 1)

    def forward(self, states):
        gaps = torch.cat([states[:, :-1], states[:, 1:]], -1)
        start, stop = self.start(gaps)[:, :, None], self.stop(gaps)[:, None]
        return self.score(torch.cat([(start + stop).relu(), start * stop], -1))[..., 0]


class Teacher(nn.Module):
    def __init__(self):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(TEACHER)
        self.encoder = AutoModel.from_pretrained(TEACHER, add_pooling_layer=False)
        for part in (self.encoder.embeddings, self.encoder.encoder.layer[:FROZEN]):
            part.requires_grad_(False)
        self.stretches = Stretches(self.encoder.config.hidden_size, 192)

    def forward(self, batch):
        """A word is read at its first piece."""
        pieces = self.tokenizer([" " + s.text for s in batch], padding=True, return_tensors="pt")
        states = self.encoder(**pieces).last_hidden_state
        firsts = [
            [0, *(pieces.char_to_token(n, word.start + 1) for word in sentence.words), length - 1]
            for n, (sentence, length) in enumerate(
                zip(batch, pieces["attention_mask"].sum(1).tolist(), strict=True)
            )
        ]
        return self.stretches(states[torch.arange(len(batch))[:, None], torch.tensor(firsts)])


class Student(nn.Module):
    """What `DeletionModel` runs with NumPy. A piece's token type tells if it has a capital."""

    def __init__(self):
        super().__init__()
        self.vocabulary = AutoTokenizer.from_pretrained(STUDENT).get_vocab()
        self.encoder = AutoModel.from_pretrained(
            STUDENT,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_act="gelu_pytorch_tanh",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.stretches = Stretches(self.encoder.config.hidden_size, 128)
        embeddings = self.encoder.embeddings.word_embeddings.requires_grad_(False)
        types = self.encoder.embeddings.token_type_embeddings
        with torch.no_grad():
            types.weight[1] = types.weight[0] + 0.01 * torch.randn_like(types.weight[0])
            # Rounded now as they will be saved, so that the layers learn to allow for it.
            embeddings.weight.copy_(torch.mul(*rounded(embeddings.weight, EMBEDDING_LEVELS)))

    def forward(self, batch):
        pieces = [WordPieces.of(sentence.words, self.vocabulary) for sentence in batch]
        ids = pad_sequence([torch.tensor(p.ids) for p in pieces], batch_first=True)
        capitals = pad_sequence([torch.tensor(p.capitals) for p in pieces], batch_first=True)
        states = self.encoder(ids, ids != 0, token_type_ids=capitals).last_hidden_state
        firsts = torch.tensor([p.firsts for p in pieces])
        return self.stretches(states[torch.arange(len(batch))[:, None], firsts])


def rounded(weight, levels):
    """Whole numbers within `levels` of zero, and each row's scale. Few levels compress well."""
    scale = (weight.abs().amax(-1, keepdim=True) / levels).clamp(min=1e-6)
    return (weight / scale).round(), scale
