"""`python -m botbook`."""

from botbook.commands import main

main()
