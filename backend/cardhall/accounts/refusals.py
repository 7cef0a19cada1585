from cardhall.lib.problems import problem

WrongPassword = problem(403, "wrong_password", "The username or the password is wrong.")
CookieRequired = problem(403, "cookie_required", "A token cannot do this. Sign in with a browser.")
AccountRequired = problem(403, "account_required", "A guest cannot do this. Sign up first.")
UsernameTaken = problem(409, "username_taken", "Somebody has that username, or one that looks like it.")
AlreadySignedUp = problem(409, "already_signed_up", "These credentials belong to an account already.")
TooManyTokens = problem(409, "too_many_tokens", "You have too many tokens. Revoke one.")
UnknownTransferCode = problem(404, "unknown_transfer_code", "That code is mistyped, used or too old.")
ResetUnavailable = problem(409, "reset_unavailable", "This server sends no mail. Its operator can set your password.")
UnknownConfirmation = problem(404, "unknown_confirmation", "That link is mistyped, too old, or for another address.")
WeakPassword = problem(422, "weak_password", "That password is too easy to guess.")
TooManyPrograms = problem(409, "too_many_programs", "You have too many programs. Delete one.")
ProgramNameTaken = problem(409, "program_name_taken", "You have a program with that name already.")
