"""Keeps a room's viewers up to date: views, patches and presence."""
