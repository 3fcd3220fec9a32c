"""Searches of a gallery, which take no lock while they scan.

`reading` gives each search one state of the gallery. `searcher` finds templates in it. `people`
tells whose each row is, `ranking` finds the nearest people, and `cohort` counts and samples them.
`identification` and `duplicates` hold what is found against the rules of `bitface.decisions`.
"""
