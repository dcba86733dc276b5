"""Prints the OpenAPI document, for `make openapi`."""

import json

from app.api.application import create_app

print(json.dumps(create_app().openapi(), ensure_ascii=False, indent=2))
