"""Series of games: the binary against an opponent (`game`), or beside the reference (`comparison`)."""
