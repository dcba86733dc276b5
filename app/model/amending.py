"""Writes an admin's choices into a copy of a model, so that they hold wherever it is taken."""

from pathlib import Path

from app.model.answers import ANSWERS_FOLDER, AnswerBook, Answers
from app.model.choices import Choices
from app.model.folders import share_files
from app.model.lessons import LessonFile, key_of
from app.model.manifest import MANIFEST, read_manifest, verify_files, write_manifest
from app.model.parts import PART_FORMATS, parts_in, path_of


def amended(folder: Path, choices: Choices, scratch: Path) -> Path:
    """The folder itself, if the choices change nothing in it."""
    manifest = read_manifest(folder)
    verify_files(folder, manifest)
    file = LessonFile.read(folder, manifest)
    lessons = choices.applied_to(file.lessons)
    answers = Answers(path_of("answers", folder)) if "answers" in manifest.parts else None
    if lessons == file.lessons and not (answers and answers.holds_any(choices.withdrawn)):
        return folder

    copy = scratch / folder.name
    share_files(folder, copy, but=(MANIFEST, PART_FORMATS["lessons"].file, ANSWERS_FOLDER))
    used = {key_of(lesson.confusion) for lesson in lessons}
    readers = {key: own for key, own in file.readers.items() if key in used}
    LessonFile(lessons=lessons, readers=readers, vetoes=file.vetoes).write(copy)
    if answers:
        book = AnswerBook()
        book.inherit(answers, choices.withdrawn)
        book.write(copy)
    parts = manifest.parts | {"lessons": parts_in(copy)["lessons"]}
    write_manifest(copy, manifest.model_copy(update={"parts": parts}))
    return copy
