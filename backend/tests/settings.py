import os
import tempfile

# Never the data folder of whoever runs the tests.
os.environ["CARDHALL_DATA"] = tempfile.gettempdir()

from cardhall.server.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
