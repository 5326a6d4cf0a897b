"""How often a ruling comes up, and what another reading of it would change."""
