from cardhall.games.lessons.script import Deck, Part, Script

FIRST_ROUND = Deck(
    ("9C 9H JK 5D 5S AH QD 7H 3C 2D", "QC QH QS 3D 3H 3S KC 8D 6C 4H", "5H KS JD JH TC 8S 8C 6D 4D 2C"),
    then="KD 4S 7S TD JS 6H 9S AC 7C 5C",
)
SECOND_ROUND = Deck(("4H 5H 7H 8C 8D 8S KC JD 2S 3C",), then="6H QS")

SCRIPT = Script(
    seats=3,
    most_previewed=11,
    parts=(
        Part("turn", "draw stock, discard AH", FIRST_ROUND, unseen="pass, pass"),
        Part("offer", "pass, draw stock, discard KC, pass"),
        Part("contract", "draw stock, discard 5H, pass, draw discard, lay_down 5D 5H 5S 9C 9H JK"),
        Part(
            "out",
            "add QD, discard 2D",
            unseen="""
                discard 7H, pass, draw stock, lay_down 3D 3H 3S QC QH QS, discard JS, draw stock, discard KS,
                draw stock, add 9S, add 3C, discard 4S, pass, draw stock, discard AC, draw stock, discard TD,
                draw stock, add 5C
            """,
        ),
        Part("buy", "buy, pass", SECOND_ROUND),
    ),
)
