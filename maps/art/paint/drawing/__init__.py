"""The tools that the subjects are drawn with."""
