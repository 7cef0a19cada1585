from django.urls import path

from cardhall.tables.views import hosting, seat_links, tables, waiting

# A code may be a whole pasted link, slashes and all, so the route that ends in one comes last.
urlpatterns = [
    path("tables", tables.TablesView.as_view()),
    path("tables/<path:code>/join", tables.JoinView.as_view()),
    path("tables/<path:code>/leave", tables.LeaveView.as_view()),
    path("tables/<path:code>/reactions", tables.ReactionsView.as_view()),
    path("tables/<path:code>/readmit", hosting.ReadmitView.as_view()),
    path("tables/<path:code>/bots", hosting.BotsView.as_view()),
    path("tables/<path:code>/seats/<str:number>", hosting.SeatView.as_view()),
    path("tables/<path:code>/clock", hosting.ClockView.as_view()),
    path("tables/<path:code>/rules", hosting.RulesView.as_view()),
    path("tables/<path:code>/start", hosting.StartView.as_view()),
    path("tables/<path:code>/rematch", hosting.RematchView.as_view()),
    path("tables/<path:code>/seat-links", seat_links.SeatLinksView.as_view()),
    path("tables/<path:code>/claim", seat_links.ClaimView.as_view()),
    path("tables/<path:code>/wait", waiting.WaitView.as_view()),
    path("tables/<path:code>/events", waiting.EventsView.as_view()),
    path("tables/<path:code>", tables.TableView.as_view()),
]
