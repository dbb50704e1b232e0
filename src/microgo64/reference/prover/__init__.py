"""Proves goals and claims about Go positions by exact search. See docs/maintainers/prover.md."""

from microgo64.reference.prover.claims import check_claim
from microgo64.reference.prover.goals import Goal, parse_goal
from microgo64.reference.prover.position import BLACK, PASS, WHITE, Position, ProofError

__all__ = ["BLACK", "PASS", "WHITE", "Goal", "Position", "ProofError", "check_claim", "parse_goal"]
