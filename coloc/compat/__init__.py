"""Keeps released names working. No product code imports it."""
