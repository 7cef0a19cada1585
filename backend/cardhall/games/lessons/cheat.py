from cardhall.games.lessons.script import Deck, Part, Script

DECK = Deck(("2C 3D 3S 4H 5D 5S 7C 7H 8D 9C 9H TS AD", "6C", "7D KS 2H", "QD"), seed=5)

SCRIPT = Script(
    seats=4,
    most_previewed=0,
    parts=(
        Part("aim", "claim 5 5D 5S, pass, pass, pass", DECK),
        Part("believe", "claim 6 6C, pass, pass, pass"),
        Part("call", "claim 7 2H 7D KS, call, pass, pass"),
        Part("bluff", "claim Q 2C, pass, pass, pass", unseen="claim Q QD, pass, pass, pass"),
        Part("out", "claim 9 9C 9H, call, pass, pass", skipped=108),
    ),
)
