"""Small random Moses models, and a decoder for them that simply tries everything."""

import math
from dataclasses import dataclass

import kenlm

from app.smt.config import Feature, MosesConfig
from app.smt.phrase_table import Counts, PhrasePair, write_phrase_table

TOKENS = ["あ", "い", "う", "&amp;"]
UNKNOWN = ["x", "y"]


@dataclass
class Step:
    start: int
    end: int
    target: tuple
    pair: PhrasePair | None  # None copies an unknown token


class ToyModel:
    def __init__(self, rng, folder, **settings):
        self.rng = rng
        self.pairs = self._random_pairs()
        write_phrase_table(self.pairs, folder / "table")
        scores = len(self.pairs[0].scores)
        features = [
            Feature("UnknownWordPenalty", "Unknown", (1.0,)),
            Feature("WordPenalty", "Words", (rng.uniform(-1.5, 0.5),)),
            Feature("PhrasePenalty", "Phrases", (rng.uniform(-0.5, 0.5),)),
            Feature("PhraseDictionaryMemory", "Table", self._weights(scores), folder / "table"),
        ]
        if rng.random() < 0.7:
            features.append(Feature("Distortion", "Distortion", self._weights(1)))
        self.reordering = {}
        if rng.random() < 0.5:
            self._write_reordering(folder / "order")
            features.append(
                Feature("LexicalReordering", "Order", self._weights(6), folder / "order")
            )
        self.lms = {}
        for name in ["LM0", "LM1"][: rng.randint(1, 2)]:
            self._write_arpa(folder / name, order=rng.randint(2, 4))
            self.lms[name] = kenlm.Model(str(folder / name))
            features.append(Feature("KENLM", name, self._weights(1), folder / name))
        rng.shuffle(features)
        exhaustive = {"stack_size": 0, "beam_threshold": 0, "table_limit": 0}
        self.config = MosesConfig(tuple(features), **exhaustive | settings)

    def sentence(self, longest):
        return self.rng.choices(TOKENS * 5 + UNKNOWN, k=self.rng.randint(1, longest))

    def steps(self, tokens):
        """Every way to translate one span of `tokens`."""
        steps = []
        for start in range(len(tokens)):
            for end in range(
                start + 1, min(start + self.config.max_phrase_length, len(tokens)) + 1
            ):
                source = tuple(tokens[start:end])
                found = [Step(start, end, p.target, p) for p in self.pairs if p.source == source]
                found.sort(key=self._estimate, reverse=True)
                steps += found[: self.config.table_limit or None]
                if not found and len(source) == 1:
                    steps.append(Step(start, end, source, None))
        return steps

    def derivations(self, steps, uncovered, last_end=0):
        if not uncovered:
            yield []
        limit = self.config.distortion_limit if self.config.distortion_limit >= 0 else math.inf
        for step in steps:
            span = set(range(step.start, step.end))
            if not span <= uncovered or abs(step.start - last_end) > limit:
                continue
            if step.start == min(uncovered) or step.end - min(uncovered) <= limit:
                for rest in self.derivations(steps, uncovered - span, step.end):
                    yield [step, *rest]

    def features(self, derivation, **lm_markers):
        text = [token for step in derivation for token in step.target]
        known = [step.pair for step in derivation if step.pair]
        values = {
            "Unknown": [-100 * (len(derivation) - len(known))],
            "Words": [-len(text)],
            "Phrases": [len(derivation)],
            "Table": [sum(floored_log(pair.scores[i]) for pair in known) for i in self._columns],
            **self._order_features(derivation),
        }
        markers = {"bos": True, "eos": bool(derivation[-1].target)} | lm_markers
        for name, lm in self.lms.items():
            values[name] = [lm.score(" ".join(text), **markers) * math.log(10)]
        return values

    def vector(self, values):
        return [value for feature in self.config.features for value in values[feature.name]]

    def score(self, values):
        return sum(w * v for w, v in zip(self.config.weights, self.vector(values), strict=True))

    @property
    def _columns(self):
        return range(self.config.table_scores)

    def _estimate(self, step):
        values = self.features([step], bos=False, eos=False)
        return self.score(values | {"Distortion": [0], "Order": [0] * 6})

    def _order_features(self, derivation):
        distortion, order = 0, [0] * 6
        previous = Step(0, 0, (), None)
        for step in derivation:
            distortion -= abs(step.start - previous.end)
            way = 0 if step.start == previous.end else 1 if step.end == previous.start else 2
            for side, column in ((step, way), (previous, 3 + way)):
                if side.pair and side.pair[:2] in self.reordering:
                    order[column] += math.log(self.reordering[side.pair[:2]][column])
            previous = step
        return {"Distortion": [distortion], "Order": order}

    def _weights(self, count):
        return tuple(self.rng.uniform(-0.2, 1) for _ in range(count))

    def _phrase(self, shortest, longest):
        return tuple(self.rng.choices(TOKENS, k=self.rng.randint(shortest, longest)))

    def _random_pairs(self):
        rng = self.rng
        phrases = [((token,), (token,)) for token in TOKENS if rng.random() < 0.85]
        phrases += [(source, source) for source in (self._phrase(2, 3) for _ in range(5))]
        phrases += [(self._phrase(1, 3), self._phrase(0, 3)) for _ in range(14)]
        for source, target in phrases[-6:]:
            context = self._phrase(1, 1)
            phrases += [(context + source, context + target), (source + context, target + context)]
        rng.shuffle(phrases)
        columns = rng.choice([4, 5])
        return [
            PhrasePair(
                source,
                target,
                tuple(
                    0 if rng.random() < 0.01 else rng.randint(1, 9999) / 1e4 for _ in range(columns)
                ),
                counts=Counts(*rng.sample(range(1, 1000), 3)),
            )
            for source, target in phrases
        ]

    def _write_reordering(self, path):
        for pair in self.rng.sample(self.pairs, len(self.pairs) * 3 // 4):
            self.reordering[pair[:2]] = tuple(self.rng.randint(1, 99) / 100 for _ in range(6))
        write_phrase_table((PhrasePair(*key, row) for key, row in self.reordering.items()), path)

    def _write_arpa(self, path, order):
        texts = [("<s>", *self._phrase(2, 5), "</s>") for _ in range(6)] + [("<unk>",), ("x",)]
        ngrams = [
            sorted({text[i : i + n] for text in texts for i in range(len(text) - n + 1)})
            for n in range(1, order + 1)
        ]
        lines = ["\\data\\", *(f"ngram {n}={len(grams)}" for n, grams in enumerate(ngrams, 1))]
        for n, grams in enumerate(ngrams, 1):
            lines += ["", f"\\{n}-grams:"]
            contexts = {gram[:-1] for gram in ngrams[n]} if n < order else set()
            for gram in grams:
                backoff = f"\t{-self.rng.random():.4f}" if gram in contexts else ""
                lines.append(f"{self.rng.uniform(-2, -0.05):.4f}\t{' '.join(gram)}{backoff}")
        path.write_text("\n".join([*lines, "", "\\end\\", ""]), encoding="utf-8")


def floored_log(probability):
    return math.log(probability) if probability else -100


def text_of(derivation):
    return tuple(token for step in derivation for token in step.target)
