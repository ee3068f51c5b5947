"""Usage: validate.py SCHEMA CASE...   Prints each case that the schema rejects, with the reason."""

import json
import sys

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


def read(path):
    with open(path, encoding="utf-8") as file:
        return json.load(file)


schema = read(sys.argv[1])
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema)
for case in sys.argv[2:]:
    error = best_match(validator.iter_errors(read(case)))
    if error:
        print(f"{case}: {list(error.absolute_path)}: {error.message[:200]}")
print(len(sys.argv) - 2, "checked")
