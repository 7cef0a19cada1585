from django.urls import path

from cardhall.matches.views import company, games, history, matches, moves, waiting

urlpatterns = [
    path("matches/<uuid:id>/moves", moves.MovesView.as_view()),
    path("matches/<uuid:id>/preview", moves.PreviewView.as_view()),
    path("matches/<uuid:id>/turn", waiting.TurnView.as_view()),
    path("matches/<uuid:id>/events", waiting.EventsView.as_view()),
    path("games", games.GamesView.as_view()),
    path("matches", matches.MatchesView.as_view()),
    path("matches/<uuid:id>", matches.MatchView.as_view()),
    path("matches/<uuid:id>/log", history.LogView.as_view()),
    path("matches/<uuid:id>/frames", history.FramesView.as_view()),
    path("matches/<uuid:id>/record", history.RecordView.as_view()),
    path("matches/<uuid:id>/clock", company.ClockView.as_view()),
    path("matches/<uuid:id>/stand-in", company.StandInView.as_view()),
    path("matches/<uuid:id>/return", company.ReturnView.as_view()),
    path("matches/<uuid:id>/leave", company.LeaveView.as_view()),
    path("matches/<uuid:id>/reactions", company.ReactionsView.as_view()),
]
