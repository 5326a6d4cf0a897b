"""Olenon: a climbing card game for two teams of two."""
