"""Work that is half done: what has been typed into a form, and where a view has got to."""

import json
import re
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

from host_sim.saves.merging_edits import merged

_FORMAT = 1
_KEY = re.compile(r"[a-z0-9_-]{1,40}")
_MOST_FORMS, _MOST_FIELDS, _LONGEST = 100, 30, 200


class Unfinished:
    """Plain data in one of the page's own files. A later release's file is left alone."""

    def __init__(self, work: MutableMapping[str, bytes], name: str) -> None:
        self._work, self._file = work, f"unfinished-{name}.json"
        self.kept: dict[str, Any] = {}  # which its reader must check
        self._newer = False
        with suppress(KeyError, ValueError, RecursionError):
            match json.loads(work[self._file]):
                case {"format": 1, "kept": dict(kept)}:
                    self.kept = kept
                case {"format": int(version)}:
                    self._newer = version > _FORMAT

    def keep(self, kept: dict[str, Any]) -> None:
        self.kept = kept
        if kept and not self._newer:
            self._work[self._file] = json.dumps({"format": _FORMAT, "kept": kept}).encode()
        elif not self._newer:
            self._work.pop(self._file, None)


class Drafts:
    """By form and field, what has been typed or chosen."""

    def __init__(self, work: MutableMapping[str, bytes]) -> None:
        self._file = Unfinished(work, "forms")
        self.forms: dict[str, dict[str, str]] = {}
        for form, fields in self._file.kept.items():
            for field, value in fields.items() if isinstance(fields, dict) else ():
                self._put(form, field, value)

    def get(self, form: str, field: str) -> str:
        return self.forms.get(form, {}).get(field, "")

    def edit(self, form: str, field: str, was: str, now: str) -> None:
        """Only a field of words says what it `was`, as a choice is never a mixture of two."""
        is_words = was and field in self.forms.get(form, {})
        self._put(form, field, merged(self.get(form, field), was, now) if is_words else now)
        self._file.keep(self.forms)

    def clear(self, form: str) -> None:
        self.forms = {key: fields for key, fields in self.forms.items() if key != form}
        self._file.keep(self.forms)

    def _put(self, form: str, field: str, value: object) -> None:
        """The dicts are made anew, so that a frame which holds the old ones sees the change."""
        if isinstance(value, str) and _KEY.fullmatch(form) and _KEY.fullmatch(field):
            forms = self.forms | {form: self.forms.get(form, {}) | {field: value[:_LONGEST]}}
            if len(forms) <= _MOST_FORMS and len(forms[form]) <= _MOST_FIELDS:
                self.forms = forms
