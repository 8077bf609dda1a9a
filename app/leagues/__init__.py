"""Leagues: rounds of tables that are made and seated by themselves, and their standings."""
