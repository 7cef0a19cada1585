from cardhall.server.sessions import SessionStore


def test_the_same_contents_are_not_saved_twice_but_a_change_inside_them_is(db, django_assert_num_queries):
    (session := SessionStore()).create()
    session["seen"] = []
    session.save()
    with django_assert_num_queries(0):
        session.save()
    session["seen"].append("today")
    session.save()
    assert SessionStore(session.session_key)["seen"] == ["today"]
