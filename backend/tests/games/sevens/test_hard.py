from cardhall.games.sevens.bots import hard
from cardhall.games.sevens.moves import PLAYS
from tests.games.sevens.sights import USUAL_ROWS, sight

HAND = "3C 8C 9C JC QC 2D QD AD 6H TH 4S"
OPENING = "7D 6D 7H 5D 8H 8D 7S 9D"


def test_it_sits_on_a_seven_that_would_only_help_the_others():
    assert hard.choose(sight("4C 6C 8C 9C JC AC 2D 5D 6D KD 3H 9H 7S", "7D 8D")) == PLAYS["6D"]


def test_who_knocked_changes_its_choice():
    """The hand and the table are the same, and only the last two opponents' parts are swapped."""
    hand = HAND.replace("9C", "6C")
    assert hard.choose(sight(hand, f"{OPENING} 9H -")) == PLAYS["6H"]
    assert hard.choose(sight(hand, f"{OPENING} - 9H")) == PLAYS["TH"]


def test_it_remembers_which_cards_a_knock_rules_out():
    memory = hard.recall(sight(HAND, f"{OPENING} - 9H"))
    ruled_out = USUAL_ROWS.bits(["7C", "4D", "TD", "6H", "9H", "6S", "8S"])
    assert [player.ruled_out for player in memory.players] == [0, 0, ruled_out, 0]
