from django.urls import path

from cardhall.accounts.views import account, auth, email, guests, history, programs, tokens, transfers

app_name = "accounts"

urlpatterns = [
    path("guests", guests.GuestsView.as_view(), name="guests"),
    path("session", guests.SessionView.as_view(), name="session"),
    path("session/sign-in-ticket", guests.SignInTicketView.as_view(), name="sign-in-ticket"),
    path("sign-up", auth.SignUpView.as_view(), name="sign-up"),
    path("sign-in", auth.SignInView.as_view(), name="sign-in"),
    path("account-policy", auth.PolicyView.as_view(), name="policy"),
    path("session/transfer", transfers.TransferView.as_view(), name="transfer"),
    path("me/transfer-code", transfers.TransferCodeView.as_view(), name="transfer-code"),
    path("me/account", account.AccountView.as_view(), name="account"),
    path("me/email", email.EmailView.as_view(), name="email"),
    path("me/email/confirmation", email.ConfirmationMailView.as_view(), name="confirmation-mail"),
    path("me/email/turns", email.TurnMailView.as_view(), name="turn-mail"),
    path("confirm-email", email.ConfirmationView.as_view(), name="confirmation"),
    path("me/export", account.ExportView.as_view(), name="export"),
    path("me/erase", account.ErasureView.as_view(), name="erasure"),
    path("me/tokens", tokens.TokensView.as_view(), name="tokens"),
    path("me/tokens/<uuid:id>", tokens.TokenView.as_view(), name="token"),
    path("me/programs", programs.ProgramsView.as_view(), name="programs"),
    path("me/programs/<uuid:id>", programs.ProgramView.as_view(), name="program"),
    path("me/programs/<uuid:id>/token", programs.ProgramTokenView.as_view(), name="program-token"),
    path("me/statistics", history.StatisticsView.as_view(), name="statistics"),
    path("matches/<uuid:id>/sharing", history.SharingView.as_view(), name="sharing"),
]
