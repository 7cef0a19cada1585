from cardhall.games.lessons.script import Deck, Part, Script

DECK = Deck(("3C 4D 4H 5S 6C 6D 6H 7D JH QC QS AD 2S", "5C KD 7C 7H", "8D", "9S AH KC KS"))
WON_DEAL = Deck(("2C 4C KC 7D QD AD 2H 3H 6H 7H 8H QS AS",), seed=1242)
NEXT_DEAL = Deck(("3D 4S 6C 6H 8C 8D 9H 9S JC JD QH QS KS", "2H 2S"))

SCRIPT = Script(
    seats=4,
    most_previewed=2,
    parts=(
        Part("aim", "3C, 5C, 8D, 9S, JH", DECK),
        Part("twos", "KD, pass, AH, 2S"),
        Part("pairs", "4D 4H, 7C 7H, pass, KC KS, pass, pass, pass"),
        Part("out", "2H, 4C, 5D, AH, pass, pass, 8D 8S, pass, TC TD", WON_DEAL, skipped=41),
        Part("exchange", "give 3D 4S", NEXT_DEAL),
    ),
)
