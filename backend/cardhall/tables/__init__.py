"""Tables with friends: invitations, seating, and one match after another on the same link."""
