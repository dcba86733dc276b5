"""Makes lessons of an operator's pairs, and sets aside those that would do harm."""

import statistics
from collections.abc import Iterable, Mapping, Sequence

from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.model.choices import Choices
from app.model.lessons import Lesson, Reader, Sight, key_of
from app.training.holdout import sample
from app.training.progress import Progress, track
from app.training.teaching.comments import Comments
from app.training.teaching.correct_text import Shelf, shipped
from app.training.teaching.harm import Trial
from app.training.teaching.spellings import house_spelling, house_term, is_respelling, left_alone
from app.training.teaching.states import States
from app.training.teaching.strictness import confidence, second_opinion, thresholds
from app.training.teaching.study import FEW_USES, Region, Sample, Study
from app.training.teaching.syllabus import SetAside, Syllabus, with_evidence
from app.training.teaching.topics import Shares, find_topics, sentences_needed

MOST_CONFUSIONS = 1000

_MOST_OWN_SENTENCES, _MOST_LOOKS = 30_000, 2000
# How many sentences the encoder may read: in all, and for one confusion.
_LEAST_READS, _READS_A_PAIR, _MOST_READS = 8000, 6, 24_000
_LEAST_QUOTA, _MOST_QUOTA = 60, 600
# So many pairs are learnt in one build, which has no later use for what it has read.
_TOO_MANY_TO_KEEP_READS = 20_000
# In log10 of the sentence's probability.
_GAIN_SLACK, _KNOWN_WORDING_SLACK, _KNOWN_WORDING = 6, 1.5, -7


class Teacher:
    def __init__(self, base: Corrector, guard: Iterable[str]) -> None:
        """Lessons are tried on the correct sentences of `guard`, and never fitted on them."""
        self._model = model = base.model
        self._inherited = Choices(base.choices.withdrawn).applied_to(model.lessons.lessons)
        self._guard = Shelf(guard)
        self._states = States(model.encoder) if model.encoder else None
        self._trial = Trial(model.fluency, self._states)

    def teach(self, pairs: Sequence[Pair], native: Iterable[str], progress: Progress) -> Syllabus:
        syllabus = Syllabus()
        topics = find_topics(pairs, progress)[:MOST_CONFUSIONS]
        faulty = {pair.source for pair in pairs if pair.source != pair.target}
        vouched = (pair.target for pair in pairs if pair.is_whole)
        correct = (text for texts in (vouched, native) for text in texts if text not in faulty)
        own, comments = (
            Shelf(sample(correct, _MOST_OWN_SENTENCES, seed=0), _MOST_LOOKS),
            Comments(pairs),
        )
        shares = Shares(pairs)
        reads = min(max(_READS_A_PAIR * len(pairs), _LEAST_READS), _MOST_READS)
        quota = min(max(reads // max(len(topics), 1), _LEAST_QUOTA), _MOST_QUOTA)
        for topic in track(topics, "learning lessons", progress, every=1):
            if spelling := house_spelling(topic):
                taught = [case.pair for case in topic.cases]
                spelling = comments.explain(with_evidence(spelling, taught), taught)
                self._admit_spelling(syllabus, spelling, own)
                continue
            study = Study(topic, own, self._model.fluency, quota, sentences_needed(len(faulty)))
            if study.regions and study.has_correct_uses:
                reads -= study.fit(self._states if reads > 0 else None)
            self._settle(syllabus, study, comments, shares)
            if self._states and len(pairs) > _TOO_MANY_TO_KEEP_READS:
                self._states.forget()
        self._inherit(syllabus, own)
        return syllabus

    def _settle(self, syllabus: Syllabus, study: Study, comments: Comments, shares: Shares) -> None:
        unclaimed: list[Sample] = []
        for region in study.regions:
            if not region.cue:
                # The sites of a lesson that was set aside fall to this one.
                region = region._replace(correct=[*region.correct, *unclaimed])
            taught = [each.case.pair for each in region.taught if each.case]
            lesson = with_evidence(self._lesson(study, region, shares.of(taught)), taught)
            lesson = comments.explain(lesson, taught, is_broad=study.is_broad(region))
            if study.readers and (term := house_term(lesson, region.taught)):
                syllabus.add(term, {})
            if is_contradicted := study.is_contradicted(region):
                syllabus.set_aside.append(SetAside(lesson, "harmful", study.at_risk(region)))
            elif lesson.thresholds == {}:
                syllabus.set_aside.append(SetAside(lesson, "indistinct", study.at_risk(region)))
            elif self._admit(syllabus, lesson, study.readers, [self._guard]):
                continue
            unclaimed += region.correct
            syllabus.misleading.update(pair[:2] for pair in taught if is_contradicted)

    def _lesson(self, study: Study, region: Region, share: float) -> Lesson:
        gains = [each.sighting.gain for each in region.taught]
        min_gain = min(gains) - _GAIN_SLACK
        is_known = self._model.fluency.anywhere(study.confusion.wrong.text) > _KNOWN_WORDING
        if is_known and len(region.correct) < FEW_USES:
            # Japanese has this wording, though our text hardly shows how it is used.
            min_gain = min(min(gains), statistics.median(gains) - _KNOWN_WORDING_SLACK)
        has_encoder = "encoder" in study.readers
        return Lesson(
            confusion=study.confusion,
            cue=region.cue,
            cue_word=region.cue_word,
            thresholds=thresholds(study, region, share) if study.readers else None,
            second_opinion=second_opinion(study, region, share) if has_encoder else None,
            min_gain=round(min(min_gain, 0) - 0.01, 2),
            confidence=confidence(share),
        )

    def _admit(
        self,
        syllabus: Syllabus,
        lesson: Lesson,
        readers: Mapping[Sight, Reader],
        shelves: Iterable[Shelf],
    ) -> bool:
        passed, changed = self._trial.passed(lesson, readers, shelves)
        if passed:
            syllabus.add(passed, readers)
        else:
            syllabus.set_aside.append(SetAside(lesson, "harmful", changed))
        return passed is not None

    @staticmethod
    def _admit_spelling(syllabus: Syllabus, spelling: Lesson, own: Shelf) -> None:
        """It changes correct text by design, so only the school's own can speak against it."""
        if kept := left_alone(spelling, own):
            syllabus.set_aside.append(SetAside(spelling, "harmful", kept))
        else:
            syllabus.add(spelling, {})

    def _inherit(self, syllabus: Syllabus, own: Shelf) -> None:
        """The base's lessons stay, unless they are taught anew or correct text is against them."""
        base = self._model.lessons
        syllabus.file.vetoes = base.vetoes
        taught = {key_of(lesson.confusion) for lesson in syllabus.file.lessons}
        for lesson in self._inherited:
            if (key := key_of(lesson.confusion)) in taught:
                continue
            uses, _ = shipped().uses(lesson.confusion, FEW_USES, lesson.cue)
            if lesson.is_spelling or (uses and all(is_respelling(p, s.change) for p, s in uses)):
                self._admit_spelling(syllabus, lesson, own)
            else:
                # A lesson with readers was fitted on the shipped sentences.
                shelves = [own, self._guard, *([] if lesson.thresholds else [shipped()])]
                self._admit(syllabus, lesson, base.readers.get(key, {}), shelves)
