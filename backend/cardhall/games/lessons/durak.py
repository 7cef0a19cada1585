from cardhall.games.lessons.script import Deck, Part, Script

DECK = Deck(("TD 7D 7S 6C JC KC", "9C 6H 7H 8S JD AD", "6S 8D TH QH QD KH"), then="9S KD AH 9H AC 8H 7C", seed=80)

SCRIPT = Script(
    seats=3,
    most_previewed=1,
    parts=(
        Part("aim", "attack 8D, defend TD 8D", DECK),
        Part("trumps", "attack TH, defend 7S TH, pass, pass"),
        Part("attack", "attack 6C, defend 9C 6C, attack 9H, take, pass, pass"),
        Part("take", "attack QH, take, attack QD, pass, pass"),
        Part("out", "defend KC 9C, attack 6C, defend QS 6C", skipped=85),
    ),
)
