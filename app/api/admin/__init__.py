"""The routes with which an operator teaches and runs the service."""

from fastapi import APIRouter

from app.api.admin import corpora, entries, examples, feedback, jobs, keys, lessons, models

router = APIRouter()
for module in (corpora, entries, examples, jobs, models, lessons, feedback, keys):
    router.include_router(module.router)
