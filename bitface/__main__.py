"""`python -m bitface`."""

from bitface.cli import main

main()
