"""Who is working, and what they have done."""
