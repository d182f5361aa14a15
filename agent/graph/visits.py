"""Which times are free for this caller's visit."""

from datetime import datetime

from agent.graph.diary import Diary
from agent.replying.reply import Reply


def visit_diary(reply: Reply) -> Diary:
    visits, place = reply.plan.visits, reply.place
    return Diary(visits, reply.now, lambda at: reply.taken(place, at) >= visits.seats)


def time_to_offer(reply: Reply) -> datetime | None:
    """The one that is pencilled in, if it still will do, or else the next."""
    state, diary = reply.state, visit_diary(reply)
    at = state.pencilled
    if at and at > reply.now and at.date() not in state.refused_days and not diary.is_full(at):
        return at
    return diary.suggestion(state.refused_days, state.refused_times)
