from cardhall.lib.problems import problem

AccountRequired = problem(403, "account_required", "Circles are for accounts. Sign up first.")
NotOwner = problem(403, "not_owner", "Only the circle's owner may do that.")
UnknownCircle = problem(404, "unknown_circle", "You are in no such circle.")
UnknownCircleLink = problem(404, "unknown_circle_link", "That link is mistyped, or no longer good.")
CircleFull = problem(409, "circle_full", "This circle has as many members as it can take.")
TooManyCircles = problem(409, "too_many_circles", "You are in too many circles. Leave one.")
