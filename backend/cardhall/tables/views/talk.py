"""Messages, reactions, and muting someone."""

from typing import Annotated
from uuid import UUID

from pydantic import Field, RootModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.lib.problems import NotFound
from cardhall.live.feeds import publish_transient
from cardhall.matches.reactions import REACTIONS, Reaction, Saying
from cardhall.matches.refusals import NotAtTable, NotSeated
from cardhall.players.callers import caller_of
from cardhall.tables import messages
from cardhall.tables.refusals import ReactionsOnly
from cardhall.tables.schemas import Table
from cardhall.tables.views.access import FINDING, changing, member_named, table_response, visiting

TALKING = (*FINDING, NotAtTable, ReactionsOnly)
MUTING = (*FINDING, NotAtTable, NotFound)


class MessageList(RootModel[list[messages.Message]]):
    pass


class NewMessage(Input):
    text: messages.Text
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")] | None = None
    """Tells this message from the caller's others. Without it, the same text twice in a minute counts as one."""


class TableReaction(Input):
    reaction: Saying


class MessagesView(APIView):
    @operation("list_messages", tag="tables", answers={200: MessageList}, refusals=TALKING)
    def get(self, request: Request, code: str) -> Response:
        """Of the table's last 200 messages, those written since the caller came, newest first."""
        visit = visiting(request, code, "talk")
        messages.require_talker(visit)
        written = messages.since(visit.table, 0)
        # The role is read again, in case the caller was removed before the last of them was written.
        return Response(MessageList(messages.readable(visit.reloaded(), written)[::-1]))

    @operation("send_message", tag="tables", body=NewMessage, answers={201: messages.Message}, refusals=TALKING)
    def post(self, request: Request, code: str, body: NewMessage) -> Response:
        """Writes to the table's players and watchers. Their streams get it too, if opened with `talk`.

        Sending it again changes nothing and gives the same answer, so a request that got none can be repeated.
        """
        with changing(request, code, "talk", messages.MESSAGES) as visit:
            messages.require_talker(visit)
            message = messages.write(visit, body.text, body.key or "")
        return Response(message, status=201)


class ReactionsView(APIView):
    @operation("react_at_table", tag="tables", body=TableReaction, answers={204: None}, refusals=[*FINDING, NotSeated])
    def post(self, request: Request, code: str, body: TableReaction) -> Response:
        """Says one of a few fixed things to whoever has the table's stream open with `talk`. It is not stored."""
        visit = visiting(request, code, "react")
        if not visit.chair:
            raise NotSeated
        REACTIONS.spend(caller_of(request).player.id)
        publish_transient(visit.table.channel, "reaction", Reaction(seat=visit.chair.number, reaction=body.reaction))
        return Response(status=204)


class MuteView(APIView):
    @operation("mute_player", tag="tables", answers={200: Table}, refusals=MUTING)
    def put(self, request: Request, code: str, id: UUID) -> Response:
        """Adds someone to the caller's `muted` at this table. It holds when either changes browser or signs in."""
        with changing(request, code, "talk") as visit:
            assert visit.member
            visit.member.muted.add(member_named(visit, id))
        return table_response(request, visit)

    @operation("unmute_player", tag="tables", answers={200: Table}, refusals=MUTING)
    def delete(self, request: Request, code: str, id: UUID) -> Response:
        """Takes someone off the caller's `muted`."""
        with changing(request, code, "talk") as visit:
            assert visit.member
            visit.member.muted.remove(member_named(visit, id))
        return table_response(request, visit)
