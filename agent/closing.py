"""The closing stage: agree a day and time, and book it only on a clear yes to hearing it read out."""

from datetime import datetime

from agent import diary
from agent.effects import BookVisit
from agent.endings import call_back
from agent.reply import Reply
from agent.stages import END
from agent.state import Ask
from language.dates import When

_TIMES_REFUSED_BEFORE_CALL_BACK = 4
_UNCLEAR_BEFORE_GIVING_UP = 5


def closing(reply: Reply) -> str:
    reply.set(stage="closing")
    heard, offer, hours = reply.heard, reply.state.offer, reply.plan.visits
    wish = heard.when if reply.answering in (Ask.VISIT, Ask.BOOK, Ask.WHEN) or heard.has("book") else None
    if wish:
        reply.set(refused_days=(*reply.state.refused_days, *wish.refused_days))
    answer = reply.answer_to(Ask.BOOK, Ask.WHEN)

    if (
        reply.answering is Ask.BOOK
        and offer
        and answer is not False
        and (not wish or diary.is_at(wish, offer))
    ):
        is_heard = reply.before.question_heard or heard.keyed
        if heard.clear_yes and is_heard and offer > reply.now:
            _book(reply, offer)
        elif answer and not reply.sentences:
            _doubt(reply, offer)
        else:
            _offer(reply, offer)
    elif wish and heard.names_time:
        if at := diary.as_wished(hours, wish, reply.now, offer or _last_offered(reply, wish)):
            _offer(reply, at)
        else:
            reply.tell("visit_hours")
            _offer(reply, diary.nearest(hours, wish, reply.now, offer) or _suggestion(reply))
    elif reply.answering is Ask.WHEN and answer is False and not wish:
        return "objection"
    elif reply.answering is Ask.BOOK and offer:
        _turned_down(reply, offer)
    elif reply.before.asked is Ask.WHEN and not (answer or wish or heard.has("unsure", "book")):
        reply.ask(Ask.WHEN, "ask_when")
    else:
        _offer(reply, offer or _suggestion(reply))
    return END


def _last_offered(reply: Reply, wish: When) -> datetime | None:
    """After a plain no, an hour alone is for the day that was being talked about."""
    state = reply.state
    if wish.day or not state.refused_times or state.refused_times[-1].date() in state.refused_days:
        return None
    return state.refused_times[-1]


def _suggestion(reply: Reply) -> datetime | None:
    state = reply.state
    return diary.suggestion(reply.plan.visits, reply.now, state.refused_days, state.refused_times)


def _offer(reply: Reply, at: datetime | None) -> None:
    if at is not None and at <= reply.now:
        at = _suggestion(reply)
    reply.set(offer=at)
    if at is None:
        reply.ask(Ask.CALL_BACK, "ask_call_back")
        return
    values = reply.values(at)
    reply.say("offer", values)
    reply.ask(Ask.BOOK, "ask_book")
    reply.upcoming += reply.worded("booking", values)


def _book(reply: Reply, at: datetime) -> None:
    reply.say("booking", reply.values(at))
    reply.effects.append(BookVisit(at, reply.plan.visits.place))
    reply.binding = not reply.heard.keyed
    reply.set(asked=None, misses=0)


def _doubt(reply: Reply, offer: datetime) -> None:
    reply.set(misses=reply.state.misses + 1)
    if reply.state.misses >= _UNCLEAR_BEFORE_GIVING_UP:
        call_back(reply, "not_understood", "follow_up", ("giving_up",))
        return
    reply.offer_keys = reply.state.misses > 1
    reply.say("doubt")
    _offer(reply, offer)


def _turned_down(reply: Reply, offer: datetime) -> None:
    reply.set(offer=None, refused_times=(*reply.state.refused_times, offer))
    if len(reply.state.refused_times) >= _TIMES_REFUSED_BEFORE_CALL_BACK:
        reply.ask(Ask.CALL_BACK, "ask_call_back")
    elif reply.heard.keyed:
        _offer(reply, _suggestion(reply))
    else:
        reply.ask(Ask.WHEN, "ask_when")
