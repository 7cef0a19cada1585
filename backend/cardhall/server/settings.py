"""Everything that an operator may set comes from the environment, and is listed in docs/operators/settings.md."""

import hmac
import secrets
import ssl
from email.utils import quote
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cardhall.server import environment as env
from cardhall.server import logs
from cardhall.server.celery import every

DEBUG = env.switch("CARDHALL_DEBUG", False)
RATE_LIMITS = env.switch("CARDHALL_RATE_LIMITS", True)
PUBLIC_URL = env.origin("CARDHALL_PUBLIC_URL")
NETWORK_URL = ""  # Set by a self-contained `cardhall serve`: where other devices reach it.
TRUSTED_PROXIES = env.networks("CARDHALL_TRUSTED_PROXIES")
METRICS_ADDRESS = env.address("CARDHALL_METRICS_ADDRESS")
REDIS_URL = env.url("REDIS_URL", "redis", "rediss")
DATABASES = {"default": env.database()}
PREPARED_STATEMENTS = env.choice("CARDHALL_PREPARED_STATEMENTS", ["auto", "on", "off"], "auto")

HALL_NAME = env.title("CARDHALL_NAME", "Cardhall")
PRIVACY_URL = env.page("CARDHALL_PRIVACY_URL")
LISTING = env.switch("CARDHALL_LISTING", True)
LADDER_MATCHES = env.count("CARDHALL_LADDER_MATCHES", 4)
SIGN_UPS = env.switch("CARDHALL_SIGN_UPS", True)
REQUIRE_ACCOUNT = env.switch("CARDHALL_REQUIRE_ACCOUNT", False)
INVITATION = env.code("CARDHALL_INVITATION")
TABLES_INVITE = env.switch("CARDHALL_TABLES_INVITE", True)

# The `cardhall` commands ensure a persistent key. Tests and tools can use a random one.
SECRET_KEY = env.text("CARDHALL_SECRET_KEY") or secrets.token_urlsafe(48)

# With no public address the server is reached by whatever name the home network gives it.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).netloc.removesuffix(f":{urlsplit(PUBLIC_URL).port}")]
    ALLOWED_HOSTS += ["localhost", "127.0.0.1", "[::1]", *env.words("CARDHALL_ALLOWED_HOSTS")]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

INSTALLED_APPS = [
    "cardhall.accounts.site.Config",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.headless",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "cardhall.uptime",
    "cardhall.players",
    "cardhall.matches",
    "cardhall.reviews",
    "cardhall.tables",
    "cardhall.circles",
    "cardhall.daily",
    "cardhall.push",
    "cardhall.ratings",
    "cardhall.accounts",
]

MIDDLEWARE = [
    "cardhall.server.tracing.trace_requests",
    "cardhall.server.headers.plain_host",
    "cardhall.server.headers.security_headers",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "cardhall.server.cookies.usual_session_cookie",
    "cardhall.server.cookies.usual_csrf_cookie",
    "cardhall.daily.previews.daily_cookie",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "cardhall.server.urls"
APPEND_SLASH = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
# A record of twelve deals of Cheat for six takes over 100 kB.
LARGER_BODIES = {"/api/v1/matches/imported": 500_000}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [Path(__file__).parent / "reference"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

CACHES = {
    "default": {
        "BACKEND": "cardhall.server.cache.RedisOrMemory"
        if REDIS_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

# Cookies and transport

HTTPS = PUBLIC_URL.startswith("https:")
INSTALL_ID = hmac.new(SECRET_KEY.encode(), b"cookie names", "sha256").hexdigest()[:8]
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = f"cardhall_session_{INSTALL_ID}", f"cardhall_csrf_{INSTALL_ID}"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_ENGINE = "cardhall.server.sessions"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_SECONDS = SESSION_COOKIE_AGE if HTTPS else 0
# Only a trusted proxy can say that a request came by HTTPS. Without one, a redirect would never end.
SECURE_SSL_REDIRECT = HTTPS and bool(TRUSTED_PROXIES)
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
# These two checks ask for HSTS on subdomains and for preloading, which would affect the operator's other sites.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "cardhall.server.errors.csrf_failure"

# Any origin may call the API with a token. Browsers send no cookies there, since credentials are not allowed.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "last-event-id"]
CORS_EXPOSE_HEADERS = ["date", "retry-after"]

# Files are served from the installed packages, so there is nothing to collect.

SPA = Path(__file__).parent / "spa"
STATIC_URL = "/static/"
WHITENOISE_ROOT = SPA if SPA.is_dir() else None
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/assets/"

# Accounts and mail

AUTH_USER_MODEL = "accounts.Account"
AUTHENTICATION_BACKENDS = ["cardhall.accounts.passwords.PasswordBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]

MAIL = env.mail_server("CARDHALL_MAIL_URL")
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_SSL, EMAIL_USE_TLS = MAIL
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.text("CARDHALL_MAIL_FROM", f'"{quote(HALL_NAME)}" <cardhall@{urlsplit(PUBLIC_URL).hostname}>')
# Without a public address, the link in a mail would lead wherever the request's Host header said.
SENDS_MAIL = bool(EMAIL_HOST and PUBLIC_URL)
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

ACCOUNT_ADAPTER = "cardhall.accounts.adapter.Adapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# A family may share an address, and refusing one would say that it has an account.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    # These three are counted in `accounts`, together with the API's routes and the admin's.
    **dict.fromkeys(["signup", "login", "login_failed"]),
    "change_password": "10/10m/user",
    "reset_password": "60/10m/ip,5/h/key",
    "reset_password_from_key": "120/10m/ip",
}
HEADLESS_ONLY = True
HEADLESS_CLIENTS = ["browser"]
# allauth requires this, though `accounts.mail` writes the links.
HEADLESS_FRONTEND_URLS = {"account_reset_password_from_key": "/reset-password#{key}"}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "cardhall.players.authentication.TokenAuthentication",
        "cardhall.players.authentication.CookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["cardhall.players.permissions.IsAdmittedPlayer"],
    "DEFAULT_RENDERER_CLASSES": ["cardhall.api.responses.ShapeRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "cardhall.api.responses.FirstRenderer",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "cardhall.server.errors.api_failure",
}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Cardhall",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "LICENSE": {"name": "MIT", "identifier": "MIT"},
    "POSTPROCESSING_HOOKS": [
        f"cardhall.server.reference.hooks.{hook}" for hook in ("introduce", "open_enums", "add_examples")
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

# Celery

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
# By default kombu accepts any certificate. Options in the URL override this.
CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED} if REDIS_URL.lower().startswith("rediss:") else False
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # The sweeper recovers lost tasks, so the broker need not track acknowledgements.
    {"ack_emulation": False, "max_retries": 0, "socket_timeout": 0.25, "socket_connect_timeout": 0.25}
    if REDIS_URL
    else {"polling_interval": 0.005}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True  # A full Redis refuses a worker that connects.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None
CELERY_TASK_DEFAULT_QUEUE = "play"
CELERY_TASK_ROUTES = {
    "cardhall.reviews.*": {"queue": "reviews"},
    "cardhall.accounts.*": {"queue": "reviews"},
    "cardhall.daily.tasks.set_par": {"queue": "reviews"},
}
# With a prefetch limit, the threads pool leaves tasks waiting for seconds.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
# Celery would otherwise reconnect to the database for each task. `server.celery` drops broken connections.
CELERY_DB_REUSE_MAX = 500_000
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "make-dailies": {"task": "cardhall.daily.tasks.make_dailies", "schedule": every(5 * 60)},
    "set-par": {"task": "cardhall.daily.tasks.set_par", "schedule": every(5 * 60)},
    "purge-idle-guests": {"task": "cardhall.accounts.tasks.purge_idle_guests", "schedule": every(60 * 60)},
    "unlist-idle": {"task": "cardhall.ratings.tasks.unlist_idle", "schedule": every(60 * 60)},
    "forget-old-tables": {"task": "cardhall.tables.tasks.forget_old_tables", "schedule": every(60 * 60)},
}

# Logs. A person reads a self-contained server's console, so by default it shows only warnings and errors.

LOG_FORMAT = env.choice("CARDHALL_LOG_FORMAT", ["json", "plain"], "json" if REDIS_URL else "plain")
LOG_LEVEL = env.choice("CARDHALL_LOG_LEVEL", ["info", "warning", "error"], "info" if REDIS_URL else "warning").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": logs.Json}, "plain": {"()": logs.Plain}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT, "level": LOG_LEVEL}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "cardhall": {"level": LOG_LEVEL},
        "django": {"handlers": [], "level": "ERROR"},
        # It warns of each request that is malformed, or that offers HTTP/2.
        "uvicorn.error": {"level": "ERROR"},
        "django.request": {"filters": [logs.only_exceptions]},
    },
}
