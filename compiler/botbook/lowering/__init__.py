"""Gives the rules their meaning, once, as a plan that back ends only print."""
