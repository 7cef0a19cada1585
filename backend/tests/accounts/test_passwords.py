from cardhall.accounts.passwords import GUESSES_FROM_ANYWHERE, GUESSES_FROM_ONE_PLACE
from tests.accounts.members import PASSWORD, admin, allauth, fault, sign_in, sign_up
from tests.people import ok, refusal

NEW = "quiet river stones"
RIGHT, WRONG = ({"username": "Ada", "password": password} for password in (PASSWORD, "guess"))


def test_a_wrong_password_and_an_unknown_name_get_one_answer(ada, visitor):
    unknown = {**WRONG, "username": "Nobody"}
    assert fault(allauth(visitor(), "auth/login", **WRONG)) == (400, "username_password_mismatch", "password")
    assert allauth(visitor(), "auth/login", **WRONG).text == allauth(visitor(), "auth/login", **unknown).text
    assert refusal(visitor().post("/sign-in", json=WRONG)) == (403, "wrong_password")
    assert visitor().post("/sign-in", json=WRONG).text == visitor().post("/sign-in", json=unknown).text


def test_guesses_are_limited_on_every_route_together_whatever_the_headers_say(ada, visitor, limits):
    guesser = visitor(remote_addr="192.0.2.1")
    for number in range(GUESSES_FROM_ONE_PLACE.times):
        guesser.post("/sign-in", json={**WRONG, "username": "ADA"}, headers={"X-Forwarded-For": f"10.0.0.{number}"})
    response = allauth(guesser, "auth/login", **RIGHT)
    assert (fault(response), "Retry-After" in response.headers) == ((429, "too_often", None), True)
    assert refusal(guesser.post("/sign-in", json=RIGHT)) == (429, "too_often")
    assert "Too many requests" in admin(guesser, "login/", **RIGHT).text
    assert sign_in(visitor(remote_addr="192.0.2.2")).id == ada.id


def test_guesses_from_many_places_are_limited_too(ada, visitor, limits):
    for number in range(GUESSES_FROM_ANYWHERE.times):
        assert visitor(remote_addr=f"192.0.2.{number}").post("/sign-in", json=WRONG).status_code == 403
    assert refusal(visitor().post("/sign-in", json=RIGHT)) == (429, "too_often")


def test_a_classroom_behind_one_address_signs_up_and_fumbles_its_passwords(visitor, limits):
    for number in range(35):
        name, pupil = f"Pupil {number}", visitor()
        sign_up(visitor(), name)
        assert allauth(pupil, "auth/login", username=name, password="oops").status_code == 400
        sign_in(pupil, name)


def test_limits_can_be_switched_off(ada, visitor, settings):
    settings.RATE_LIMITS = False
    assert {visitor().post("/sign-in", json=WRONG).status_code for _ in range(25)} == {403}


def test_a_change_of_password_takes_the_old_one(ada, visitor):
    wrong = allauth(ada, "account/password/change", current_password="guess", new_password=NEW)
    assert fault(wrong) == (400, "enter_current_password", "current_password")
    ok(allauth(ada, "account/password/change", current_password=PASSWORD, new_password=NEW))
    assert sign_in(visitor(), password=NEW).id == ada.id
