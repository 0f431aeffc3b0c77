"""The page's markup."""


def shell(head: str, tail: str) -> str:
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8">{head}<title>Matchbox Brain</title>'
        f"<body><main><h1>Matchbox Brain</h1></main>{tail}</body></html>"
    )
