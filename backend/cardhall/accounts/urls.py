from django.urls import path

from cardhall.accounts.views import account, entering, history, tokens, transfers

urlpatterns = [
    path("sign-up", entering.SignUpView.as_view()),
    path("sign-in", entering.SignInView.as_view()),
    path("account-policy", entering.PolicyView.as_view()),
    path("session/transfer", transfers.TransferView.as_view()),
    path("me/transfer-code", transfers.TransferCodeView.as_view()),
    path("me/account", account.AccountView.as_view()),
    path("me/email", account.EmailView.as_view()),
    path("me/export", account.ExportView.as_view()),
    path("me/erase", account.ErasureView.as_view()),
    path("me/tokens", tokens.TokensView.as_view()),
    path("me/tokens/<uuid:id>", tokens.TokenView.as_view()),
    path("me/statistics", history.StatisticsView.as_view()),
    path("matches/<uuid:id>/sharing", history.SharingView.as_view()),
]
