"""What a class can be doing: working alone, voting, or playing each other."""
