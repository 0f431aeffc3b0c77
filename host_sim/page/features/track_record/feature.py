"""The track record, as the session uses it."""

from collections.abc import Mapping
from functools import partial

from host_sim.page.feature import Feature
from host_sim.page.features.track_record.record import Record
from host_sim.page.refusals import Action


class TrackRecord(Feature):
    parts = growing = ("record",)
    free_actions = ("chart",)

    def context(self) -> Mapping[str, object]:
        return {"track_record": partial(Record, self.view, self.language)}

    def act(self, action: Action) -> None:
        if isinstance(strength := action.get("strength"), bool):
            self.view.choices.strength = strength


FEATURE = TrackRecord
