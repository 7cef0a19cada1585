from django.urls import path

from cardhall.tables.views import host, lobby, seasons, seat_links, streams, tables, talk

app_name = "tables"

# A code may be a whole pasted link, slashes and all, so the route that ends in one comes last.
urlpatterns = [
    path("tables", tables.TablesView.as_view(), name="tables"),
    path("lobby", lobby.LobbyView.as_view(), name="lobby"),
    path("lobby/join", lobby.FindSeatView.as_view(), name="find-seat"),
    path("lobby/headcount", lobby.HeadcountView.as_view(), name="headcount"),
    path("tables/<path:code>/watch", tables.WatchView.as_view(), name="watch"),
    path("tables/<path:code>/watchers/<uuid:id>", host.WatcherView.as_view(), name="watcher"),
    path("tables/<path:code>/access", host.AccessView.as_view(), name="access"),
    path("tables/<path:code>/messages", talk.MessagesView.as_view(), name="messages"),
    path("tables/<path:code>/mutes/<uuid:id>", talk.MuteView.as_view(), name="mute"),
    path("tables/<path:code>/matches", tables.PastMatchesView.as_view(), name="matches"),
    path("tables/<path:code>/seasons", seasons.SeasonsView.as_view(), name="seasons"),
    path("tables/<path:code>/name", host.NameView.as_view(), name="name"),
    path("tables/<path:code>/reopen", tables.ReopenView.as_view(), name="reopen"),
    path("tables/<path:code>/join", tables.JoinView.as_view(), name="join"),
    path("tables/<path:code>/leave", tables.LeaveView.as_view(), name="leave"),
    path("tables/<path:code>/reactions", talk.ReactionsView.as_view(), name="reactions"),
    path("tables/<path:code>/readmit", host.ReadmitView.as_view(), name="readmit"),
    path("tables/<path:code>/bots", host.BotsView.as_view(), name="bots"),
    path("tables/<path:code>/seats/<str:number>", host.SeatView.as_view(), name="seat"),
    path("tables/<path:code>/clock", host.ClockView.as_view(), name="clock"),
    path("tables/<path:code>/rules", host.RulesView.as_view(), name="rules"),
    path("tables/<path:code>/start", host.StartView.as_view(), name="start"),
    path("tables/<path:code>/rematch", host.RematchView.as_view(), name="rematch"),
    path("tables/<path:code>/seat-links", seat_links.SeatLinksView.as_view(), name="seat-links"),
    path("tables/<path:code>/claim", seat_links.ClaimView.as_view(), name="claim"),
    path("tables/<path:code>/wait", streams.WaitView.as_view(), name="wait"),
    path("tables/<path:code>/events", streams.EventsView.as_view(), name="events"),
    path("tables/<path:code>", tables.TableView.as_view(), name="table"),
]
