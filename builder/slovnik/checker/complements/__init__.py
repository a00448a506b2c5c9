"""Finds a wrong verb or intensifier («сделать решение») and a wrong preposition or case («участие на заседании»).

A complement is a head, a frame and a noun. A frame is a preposition and a case, either of which may be empty:
«в Loc», « Ins», «on ». The corpus supplies candidate corrections, and learned scorers give their probabilities.
"""
