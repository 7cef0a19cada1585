from cardhall.games.lessons.script import Deck, Part, Script

DECK = Deck(("7D 9D JD QD 6H 4H 3H 2H 8C 9S TS 5S 4S", "8D 5D 7H", "6D 4D 7C", "7S 3D 2D"), seed=6)

SCRIPT = Script(
    seats=4,
    most_previewed=0,
    parts=(
        Part("aim", "7D, 8D, 6D, 7S", DECK),
        Part("turn", "9D"),
        Part("knock", "5D, 4D, 3D, knock"),
        Part("choice", "7H, 7C, 2D, 6H"),
        Part("out", "2H", skipped=39),
    ),
)
