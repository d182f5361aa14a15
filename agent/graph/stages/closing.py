"""The closing stage: agree a day and time, and book it only on a clear yes to hearing it read out."""

from datetime import datetime

from agent.effects import BookVisit
from agent.graph.call_backs import call_back
from agent.graph.diary import Diary, is_at
from agent.graph.stages.route import END
from agent.graph.visits import time_to_offer, visit_diary
from agent.replying.reply import Reply
from agent.state import Ask
from language.dates import When

_TIMES_REFUSED_BEFORE_CALL_BACK = 4
_UNCLEAR_BEFORE_GIVING_UP = 5


def closing(reply: Reply) -> str:
    reply.set(stage="closing")
    heard, offer, diary = reply.heard, reply.state.offer, visit_diary(reply)
    wish = heard.when if reply.answering in (Ask.VISIT, Ask.BOOK, Ask.WHEN) or heard.has("book") else None
    if wish:
        reply.set(refused_days=(*reply.state.refused_days, *wish.refused_days))
    answer = reply.answer_to(Ask.BOOK, Ask.WHEN)

    if reply.answering is Ask.BOOK and offer and answer is not False and (not wish or is_at(wish, offer)):
        is_heard = reply.before.question_heard or heard.keyed
        if heard.clear_yes and is_heard and offer > reply.now and reply.state.place == reply.place:
            _book(reply, offer)
        elif answer and not reply.script.sentences:
            _doubt(reply, offer)
        else:
            _offer(reply, offer)
    elif wish and heard.names_time:
        context = offer or _last_offered(reply, wish)
        if at := diary.as_wished(wish, context):
            _offer(reply, at)
        else:
            is_open = Diary(diary.hours, reply.now).as_wished(wish, context)
            reply.tell("slot_taken" if is_open else "visit_hours")
            _offer(reply, diary.nearest(wish, offer) or time_to_offer(reply))
    elif reply.answering is Ask.WHEN and answer is False and not wish:
        return "objection"
    elif reply.answering is Ask.BOOK and offer:
        _turned_down(reply, offer)
    elif reply.before.asked is Ask.WHEN and not (answer or wish or heard.has("unsure", "book")):
        reply.ask(Ask.WHEN, "ask_when")
    else:
        _offer(reply, offer or time_to_offer(reply))
    return END


def _last_offered(reply: Reply, wish: When) -> datetime | None:
    """After a plain no, an hour alone is for the day that was being talked about."""
    state = reply.state
    if wish.day or not state.refused_times or state.refused_times[-1].date() in state.refused_days:
        return None
    return state.refused_times[-1]


def _offer(reply: Reply, at: datetime | None) -> None:
    if at is not None and (at <= reply.now or visit_diary(reply).is_full(at)):
        at = time_to_offer(reply)
    reply.set(offer=at, pencilled=None, place=reply.place)
    if at is None:
        reply.ask(Ask.CALL_BACK, "ask_call_back")
    elif reply.makes_room_for(["offer"], at):
        reply.say("offer", at)
        reply.ask(Ask.BOOK, "ask_book")
        reply.upcoming += reply.worded("booking", at)


def _book(reply: Reply, at: datetime) -> None:
    reply.say("booking", at)
    reply.effects.append(BookVisit(at, reply.place, reply.plan.visits.seats))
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
        _offer(reply, time_to_offer(reply))
    else:
        reply.ask(Ask.WHEN, "ask_when")
