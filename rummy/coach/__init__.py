"""Hints, card tracking and review. Every judgement is made from a seat's view."""
