"""The lobby, watching, and messages."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from pydantic import RootModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.live.feeds import pass_on
from cardhall.matches.hosts import PATIENCE
from cardhall.matches.refusals import NotHost
from cardhall.players.callers import caller_of
from cardhall.players.door import MayLookIn
from cardhall.players.models import lock_players
from cardhall.problems import NotFound
from cardhall.tables import actions, messages, models, watchers
from cardhall.tables.invitations import find_table, invite_url
from cardhall.tables.refusals import (
    ListingOff,
    NotAtTable,
    NoWatchers,
    ReactionsOnly,
    Removed,
    TableStarted,
    TooManyWatchers,
)
from cardhall.tables.schemas import Table
from cardhall.tables.views.access import FINDING, changing, shown_afresh

LOBBY_SIZE = 50
LIVELY_FOR = timedelta(minutes=5)
TALKING = (*FINDING, NotAtTable, ReactionsOnly)


class Lobby(RootModel[list[Table]]):
    pass


class MessageList(RootModel[list[messages.Message]]):
    pass


class NewMessage(Input):
    text: messages.Text


class TableAccess(Input):
    listed: bool | None = None
    """Only between matches. Listing a table deletes its messages."""
    watchers_allowed: bool | None = None


class LobbyView(APIView):
    permission_classes = (MayLookIn,)

    @operation("list_open_tables", tag="tables", answers={200: Lobby}, public=True)
    def get(self, request: Request) -> Response:
        """The listed tables that can be joined or watched now, as an outsider sees them: at most 50, oldest first."""
        now = timezone.now()
        in_play = Q(match__status="playing", match__last_entry_at__gt=now - LIVELY_FOR)
        lively = in_play | Q(host_seen_at__gt=now - PATIENCE)
        found = models.Table.objects.open().filter(lively, listed=True).order_by("id").whole()[:LOBBY_SIZE]
        shown = [
            Table.of(table, None, invite_url(request, table.code)) for table in found if settings.LISTING and table.host
        ]
        return Response(Lobby([table for table in shown if table.joinable or table.watchers_allowed]))


class WatchView(APIView):
    @operation(
        "watch_table", tag="tables", answers={200: Table}, refusals=[*FINDING, Removed, NoWatchers, TooManyWatchers]
    )
    def post(self, request: Request, code: str) -> Response:
        """Lets the caller read the table's matches, logs, frames and streams with no seat and no hand."""
        with changing(request, code) as table:
            watchers.watch(table, caller_of(request).player)
        return Response(shown_afresh(request, table))


class WatcherView(APIView):
    @operation("remove_watcher", tag="tables", answers={200: Table}, refusals=[*FINDING, NotHost, NotFound])
    def delete(self, request: Request, code: str, id: UUID) -> Response:
        """The host removes a watcher, who cannot come back until they are let back in."""
        with changing(request, code) as table:
            actions.require_host(table, caller_of(request).player)
            if not (found := table.watchers.filter(player=id)):
                raise NotFound("That player is not watching.")
            table.removed.add(found[0].player)
            watchers.send_away(table, found)
        return Response(shown_afresh(request, table))


class AccessView(APIView):
    @operation(
        "set_table_access",
        tag="tables",
        body=TableAccess,
        answers={200: Table},
        refusals=[*FINDING, NotHost, TableStarted, ListingOff],
    )
    def patch(self, request: Request, code: str, body: TableAccess) -> Response:
        """The host lists or unlists the table, and allows watchers or sends them all away."""
        with changing(request, code) as table:
            actions.require_host(table, caller_of(request).player)
            if body.listed not in (None, table.listed):
                if table.match_in_play:
                    raise TableStarted
                actions.set_listed(table, not table.listed)
            if body.watchers_allowed is not None:
                table.watchers_allowed = body.watchers_allowed
            if not table.watchers_allowed:
                watchers.send_away(table, table.watchers.all())
        return Response(shown_afresh(request, table))


class MessagesView(APIView):
    @operation("list_messages", tag="tables", answers={200: MessageList}, refusals=TALKING)
    def get(self, request: Request, code: str) -> Response:
        """The table's last 200 messages, newest first."""
        player = caller_of(request).player
        table = find_table(request, code, player)
        messages.require_talker(table, player)
        return Response(MessageList(messages.latest(table)))

    @operation("send_message", tag="tables", body=NewMessage, answers={201: messages.Message}, refusals=TALKING)
    def post(self, request: Request, code: str, body: NewMessage) -> Response:
        """Writes to the table's players and watchers. Their streams get it too, if opened with `talk`."""
        player = caller_of(request).player
        table = find_table(request, code, player)
        messages.require_talker(table, player)
        messages.MESSAGES.spend(player.id)
        with transaction.atomic():
            message = messages.write(table, lock_players(player), body.text)
        pass_on(table.channel, "message", message)
        return Response(message, status=201)
