"""A call of every operation, and who may make it.

The statuses are for nobody, a guest by cookie, an account by token that has no seat, one that has, and
the host, who is signed in by cookie. A watcher, by token, gets what the account with no seat does, unless the call
says otherwise. A revoked token always gets 401, and a banned player 403.
"""

from typing import NamedTuple

from tests.api.document import OPERATIONS
from tests.api.world import PASSWORD
from tests.games.solo import short_record
from tests.push.service import ENDPOINT, Browser


class Call(NamedTuple):
    statuses: str
    parameters: dict = {}
    body: dict | None = None
    example_by: str = "host"
    watcher: int | None = None

    def expected(self, roles):
        statuses = [*map(int, self.statuses.split()), 401, 403]
        return dict(zip(roles, [*statuses, self.watcher or statuses[2]], strict=True))

    def send(self, name, person):
        operation = OPERATIONS[name]
        query = {key: value for key, value in self.parameters.items() if f"{{{key}}}" not in operation["path"]}
        return person.request(
            operation["method"], operation["path"].format(**self.parameters), params=query, json=self.body
        )


def calls(world):
    live, over, token = {"id": world.match["id"]}, {"id": world.finished["id"]}, {"id": world.token_id}
    waiting, playing, played = ({"code": code} for code in (world.waiting, world.playing, world.played))
    daily = {"game": "sevens", "date": world.date}
    program = {"id": world.robot.id}
    week = {"game": "sevens", "period": "week"}
    circle, link = {"id": world.circle["id"]}, {"code": world.circle["code"]}
    move = world.match["legal_moves"][0]
    mistake = over | {"seq": world.mistake["seq"]}
    solo = {"game": "sevens", "bots": ["easy", "medium", "hard"]}
    return {
        "get_schema": Call("200 200 200 200 200", {"format": "json"}),
        # Players and accounts
        "list_games": Call("200 200 200 200 200", example_by="nobody"),
        "get_hall": Call("200 200 200 200 200", example_by="nobody"),
        "create_guest": Call("201 201 201 201 201", body={"name": "Ada"}, example_by="nobody"),
        "get_session": Call("200 200 200 200 200"),
        "open_session": Call("200 200 200 200 200", body={"name": "Ada"}, example_by="nobody"),
        "create_sign_in_ticket": Call("200 200 200 200 200", example_by="guest"),
        "get_me": Call("401 200 200 200 200"),
        "rename_me": Call("401 200 403 403 403", body={"name": "Ada"}, example_by="guest"),
        "set_my_face": Call("401 200 200 200 200", body={"face": 7}),
        "sign_up": Call("201 201 409 409 201", body={"username": "Dov", "password": PASSWORD}, example_by="nobody"),
        "sign_in": Call("201 201 201 201 201", body={"username": "Ada", "password": PASSWORD}, example_by="nobody"),
        "get_account_policy": Call("200 200 200 200 200"),
        "get_account": Call("401 403 403 403 200"),
        "set_email": Call("401 403 403 403 200", body={"email": "ada@example.org", "password": PASSWORD}),
        "send_email_confirmation": Call("401 403 403 403 204"),
        "set_turn_mail": Call("401 403 403 403 200", body={"wanted": False}),
        "confirm_email": Call("200 200 200 200 200", body={"key": world.confirmation_key}, example_by="nobody"),
        "export_my_data": Call("401 200 403 403 200", {"limit": 1}),
        "erase_me": Call("401 204 403 403 204", body={"password": PASSWORD}),
        "list_tokens": Call("401 403 403 403 200"),
        "create_token": Call("401 403 403 403 201", body={"name": "My bot"}),
        "revoke_token": Call("401 403 403 403 204", token),
        "create_transfer_code": Call("401 201 403 403 409", example_by="guest"),
        "transfer_session": Call("200 200 403 403 409", body={"code": world.transfer_code}, example_by="nobody"),
        "get_statistics": Call("401 200 200 200 200"),
        # Matches
        "create_match": Call("401 201 201 201 201", body=solo),
        "import_match": Call("401 201 201 201 201", body={"record": short_record(), "seat": 0}),
        "list_matches": Call("401 200 200 200 200", {"limit": 1}),
        "get_match": Call("401 404 404 200 200", live, watcher=200),
        "wait_for_turn": Call("401 404 404 200 200", live | {"timeout": 25}),
        "stream_match": Call("401 404 404 200 200", live, watcher=200),
        "make_move": Call("401 404 404 409 200", live, {"step": world.match["step"], "move": move}),
        "preview_cards": Call("401 404 404 200 200", live, {"cards": [move["card"]]}),
        "get_orders": Call("401 404 404 200 200", live),
        "set_orders": Call("401 404 404 200 200", live, {"forced": True}),
        "get_hint": Call("401 404 404 409 200", live),
        "get_log": Call("401 404 404 200 200", live | {"after": 0, "limit": 2}, watcher=200),
        "get_frames": Call("401 404 404 200 200", live | {"after": 1, "limit": 1}, watcher=200),
        "get_record": Call("401 404 404 200 200", over, watcher=200),
        "get_review": Call("401 404 404 202 200", over),
        "get_review_backlog": Call("401 200 200 200 200"),
        "review_recent_matches": Call("401 200 200 200 200", body={"game": "sevens"}),
        "get_practice": Call("401 200 200 200 200"),
        "list_mistakes": Call("401 404 404 200 200", over),
        "get_mistake": Call("401 404 404 404 200", mistake),
        "preview_at_mistake": Call("401 404 404 404 200", mistake, {"cards": [world.mistake["better"]["card"]]}),
        "try_mistake": Call("401 404 404 404 200", mistake, {"move": world.mistake["better"]}),
        "get_sharing": Call("401 404 404 200 200", over),
        "share_match": Call("401 404 404 200 200", over),
        "unshare_match": Call("401 404 404 200 200", over),
        "set_clock": Call("401 404 404 403 200", live, {"turn_seconds": 60}),
        "call_stand_in": Call("401 404 404 200 200", live, {"seat": 0, "until": "turn_ends"}, example_by="seated"),
        "come_back": Call("401 404 404 200 200", live),
        "leave_match": Call("401 404 404 200 200", live),
        "react": Call("401 404 404 204 204", live, {"reaction": "well_played"}),
        # Tables, whose code is all the invitation that anyone needs
        "create_table": Call("401 201 201 201 201", body={"game": "liverpool"}),
        "list_tables": Call("401 200 200 200 200"),
        "get_table": Call("200 200 200 200 200", waiting),
        "stream_table": Call("401 200 200 200 200", waiting),
        "wait_for_match": Call("401 200 200 200 200", playing),
        "list_table_matches": Call("401 403 403 200 200", played),
        "list_seasons": Call("401 403 403 200 200", played),
        "start_season": Call("401 403 403 403 201", played, {"name": "Winter", "ending": 1}),
        "name_table": Call("401 403 403 403 200", playing, {"name": "Sunday cards"}),
        "reopen_table": Call("401 200 200 200 200", played),
        "join_table": Call("401 200 200 200 200", waiting, example_by="outsider"),
        "leave_table": Call("401 200 200 200 200", waiting),
        "add_bot": Call("401 403 403 403 200", waiting, {"level": "hard"}),
        "free_seat": Call("401 403 403 403 200", waiting | {"number": 2}),
        "readmit_player": Call("401 403 403 403 200", waiting, {"player": world.token_id}),
        "react_at_table": Call("401 403 403 204 204", played, {"reaction": "good_game"}),
        "set_table_rules": Call("401 403 403 403 200", waiting, {"game": "liverpool", "options": {"deals": 3}}),
        "set_table_clock": Call("401 403 403 403 200", waiting, {"turn_seconds": 60}),
        "start_table": Call("401 403 403 403 200", waiting),
        "start_rematch": Call("401 403 403 200 200", played),
        "create_seat_link": Call("401 403 403 403 201", playing, {"seat": 3}),
        "claim_seat": Call("401 200 200 409 409", playing, {"secret": world.seat_secret}, example_by="outsider"),
        "list_open_tables": Call("200 200 200 200 200", example_by="nobody"),
        "find_seat": Call("401 200 200 200 200", body={"game": "durak"}),
        "get_headcount": Call("200 200 200 200 200", example_by="nobody"),
        "mute_player": Call("401 403 403 200 200", playing | {"id": world.watcher_id}, watcher=404),
        "unmute_player": Call("401 403 403 200 200", playing | {"id": world.watcher_id}, watcher=404),
        "watch_table": Call("401 200 200 200 200", playing, example_by="outsider"),
        "remove_watcher": Call("401 403 403 403 200", playing | {"id": world.watcher_id}),
        "set_table_access": Call("401 403 403 403 200", waiting, {"listed": True}),
        "send_message": Call("401 403 403 201 201", playing, {"text": "Put the kettle on"}, watcher=201),
        "list_messages": Call("401 403 403 200 200", playing, watcher=200),
        # Notifications
        "get_push_key": Call("401 200 200 200 200"),
        "subscribe_to_push": Call("401 204 204 204 204", body=Browser(ENDPOINT).subscription),
        "unsubscribe_from_push": Call("401 204 204 204 204", body={"endpoint": ENDPOINT}),
        "get_attention": Call("401 404 404 200 200", live),
        "set_attention": Call("401 404 404 204 204", live, {"looking": True, "seen": 9}),
        # The Daily
        "list_dailies": Call("200 200 200 200 200"),
        "get_todays_daily": Call("200 200 200 200 200", {"game": "sevens"}),
        "get_daily": Call("200 200 200 200 200", daily),
        "attempt_daily": Call("401 201 201 201 200", daily, {}, example_by="seated"),
        "get_leaderboard": Call("200 200 200 200 200", daily),
        "get_daily_result": Call("409 409 409 409 200", daily),
        "get_standings": Call("200 200 200 200 200", week),
        "list_winners": Call("200 200 200 200 200", week),
        # Ratings, and programs
        "list_my_ratings": Call("401 200 200 200 200"),
        "get_my_rating_history": Call("401 200 200 200 200", {"game": "macao"}),
        "get_rating_change": Call("401 404 404 404 200", {"id": world.rated["id"]}),
        "get_profile": Call("200 200 200 200 200", {"username": "Ada"}, example_by="seated"),
        "get_ladder": Call("200 200 200 200 200", {"game": "macao", "of": "programs"}),
        "seek_match": Call("401 403 403 403 403", {"game": "macao"}, example_by="program"),
        "get_program": Call("200 200 200 200 200", program, example_by="nobody"),
        "list_program_matches": Call("200 200 200 200 200", program, example_by="nobody"),
        "list_programs": Call("401 403 403 403 200"),
        "create_program": Call("401 403 403 403 201", body={"name": "Second try"}),
        "replace_program_token": Call("401 403 403 403 200", program),
        "delete_program": Call("401 403 403 403 204", program),
        # Circles
        "list_circles": Call("401 200 200 200 200"),
        "create_circle": Call("401 403 201 201 201", body={"name": "Cousins"}),
        "get_circle": Call("401 404 404 200 200", circle),
        "rename_circle": Call("401 404 404 403 200", circle, {"name": "The whole family"}),
        "delete_circle": Call("401 404 404 403 204", circle),
        "leave_circle": Call("401 404 404 204 204", circle),
        "remove_circle_member": Call("401 404 404 403 200", circle | {"player": world.circle["members"][1]["player"]}),
        "renew_circle_link": Call("401 404 404 403 200", circle),
        "get_circle_invitation": Call("200 200 200 200 200", link, example_by="nobody"),
        "join_circle": Call("401 403 200 200 200", link, example_by="outsider"),
    }
