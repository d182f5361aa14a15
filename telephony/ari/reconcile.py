"""Compares what Asterisk holds with what we believe, after events were missed. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass

from telephony.ari.client import Json
from telephony.ari.leg import Ending, Leg, is_ours


@dataclass(frozen=True, slots=True)
class Repairs:
    ended: list[tuple[Leg, Ending]]
    # Callers in mid-conversation with a process that has died.
    stranded: list[str]
    # Channels that entered the application unseen.
    waiting: list[Json]
    orphaned_channels: list[str]
    orphaned_bridges: list[str]


def reconcile(
    app: str, legs: Collection[Leg], subscribed: Collection[str], channels: list[Json], bridges: list[Json]
) -> Repairs:
    """`subscribed` holds the ids of the channels whose events go to `app`."""
    in_app = {c["id"]: c for c in channels if c["id"] in subscribed and c["dialplan"]["app_name"] == "Stasis"}
    existing = {channel["id"] for channel in channels}
    known = {id_ for leg in legs for id_ in (leg.id, leg.media_id, leg.bridge_id)}
    orphaned_bridges = [b for b in bridges if is_ours(app, b["id"]) and b["id"] not in known]
    abandoned = {channel_id for bridge in orphaned_bridges for channel_id in bridge["channels"]}
    unknown = [id_ for id_ in in_app if id_ not in known and not is_ours(app, id_)]
    return Repairs(
        ended=[
            (leg, Ending.SEND_ON if leg.id in in_app else Ending.LEFT)
            for leg in legs
            if leg.id not in in_app or not (leg.transferred or leg.media_id in existing)
        ],
        stranded=[id_ for id_ in unknown if id_ in abandoned],
        waiting=[in_app[id_] for id_ in unknown if id_ not in abandoned],
        orphaned_channels=[id_ for id_ in existing if is_ours(app, id_) and id_ not in known],
        orphaned_bridges=[bridge["id"] for bridge in orphaned_bridges],
    )
