"""`python -m botbook`."""

from botbook.commands import script

script()
