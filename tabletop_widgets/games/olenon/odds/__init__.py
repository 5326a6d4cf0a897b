"""What a seat can work out about the cards that it has not seen."""
