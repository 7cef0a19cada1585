from django.urls import path

from cardhall.tables.views import hosting, seat_links, tables, waiting

app_name = "tables"

# A code may be a whole pasted link, slashes and all, so the route that ends in one comes last.
urlpatterns = [
    path("tables", tables.TablesView.as_view(), name="tables"),
    path("tables/<path:code>/join", tables.JoinView.as_view(), name="join"),
    path("tables/<path:code>/leave", tables.LeaveView.as_view(), name="leave"),
    path("tables/<path:code>/reactions", tables.ReactionsView.as_view(), name="reactions"),
    path("tables/<path:code>/readmit", hosting.ReadmitView.as_view(), name="readmit"),
    path("tables/<path:code>/bots", hosting.BotsView.as_view(), name="bots"),
    path("tables/<path:code>/seats/<str:number>", hosting.SeatView.as_view(), name="seat"),
    path("tables/<path:code>/clock", hosting.ClockView.as_view(), name="clock"),
    path("tables/<path:code>/rules", hosting.RulesView.as_view(), name="rules"),
    path("tables/<path:code>/start", hosting.StartView.as_view(), name="start"),
    path("tables/<path:code>/rematch", hosting.RematchView.as_view(), name="rematch"),
    path("tables/<path:code>/seat-links", seat_links.SeatLinksView.as_view(), name="seat-links"),
    path("tables/<path:code>/claim", seat_links.ClaimView.as_view(), name="claim"),
    path("tables/<path:code>/wait", waiting.WaitView.as_view(), name="wait"),
    path("tables/<path:code>/events", waiting.EventsView.as_view(), name="events"),
    path("tables/<path:code>", tables.TableView.as_view(), name="table"),
]
