from cardhall.games.lessons.script import Deck, Part, Script

DECK = Deck(("9C 5D 5S 3S 8S", "QC 6S JH KS KD", "QD 6H 2H AS TC"), then="9H 7C TS 4D 9D JC 6C 5H QH")

SCRIPT = Script(
    seats=3,
    most_previewed=1,
    parts=(
        Part("aim", "9C, QC, QD, 5D 5S", DECK),
        Part("draw", "6S, 6H, draw"),
        Part("penalty", "JH, 2H, 3S, draw"),
        Part("ace", "call, AS, wait"),
        Part("call", "KS KD, draw, call, 7C S"),
        Part("out", "TS, draw, 8S"),
    ),
)
