from django.urls import path

from cardhall.matches.views import games, history, imports, matches, moves, multiplayer, orders, previews, streams

app_name = "matches"

urlpatterns = [
    path("matches/<uuid:id>/moves", moves.MovesView.as_view(), name="moves"),
    path("matches/<uuid:id>/preview", previews.PreviewView.as_view(), name="preview"),
    path("matches/<uuid:id>/turn", streams.TurnView.as_view(), name="turn"),
    path("matches/<uuid:id>/events", streams.EventsView.as_view(), name="events"),
    path("games", games.GamesView.as_view(), name="games"),
    path("matches", matches.MatchesView.as_view(), name="matches"),
    path("matches/imported", imports.ImportedView.as_view(), name="imported"),
    path("matches/<uuid:id>", matches.MatchView.as_view(), name="match"),
    path("matches/<uuid:id>/log", history.LogView.as_view(), name="log"),
    path("matches/<uuid:id>/frames", history.FramesView.as_view(), name="frames"),
    path("matches/<uuid:id>/record", history.RecordView.as_view(), name="record"),
    path("matches/<uuid:id>/orders", orders.OrdersView.as_view(), name="orders"),
    path("matches/<uuid:id>/clock", multiplayer.ClockView.as_view(), name="clock"),
    path("matches/<uuid:id>/stand-in", multiplayer.StandInView.as_view(), name="stand-in"),
    path("matches/<uuid:id>/return", multiplayer.ReturnView.as_view(), name="return"),
    path("matches/<uuid:id>/leave", multiplayer.LeaveView.as_view(), name="leave"),
    path("matches/<uuid:id>/reactions", multiplayer.ReactionsView.as_view(), name="reactions"),
]
