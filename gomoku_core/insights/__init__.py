"""What many games say about one player: their mistakes, their results and their openings.

`digests` reduces each reviewed game to a few facts, and `report` adds them up. The page and
`gomoku insights` show the same report.
"""
