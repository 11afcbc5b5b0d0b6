"""The same decisions as a careful programmer would write them by hand, and as zen-engine tables."""

CLIMATES = ("bull", "stag", "lion", "bear", "peacock")
PRESIDENCIES = ("bombay", "madras", "bengal")
HOLDERS = ("crown", "you", "partner", "vacant")
INVADING = dict(zip(CLIMATES, (6, 5, 4, 3, 2), strict=True))
PACIFYING = dict(zip(CLIMATES, (2, 3, 4, 5, 6), strict=True))
BY_CLIMATE = {
    "army_spending": CLIMATES[3:],
    "company_aids_government": CLIMATES[3:],
    "debt_restructure": CLIMATES[:2],
    "envoy_to_china": CLIMATES[2:],
    "industry_subsidy": CLIMATES[2:],
    "sepoy_recruitment": CLIMATES[2:],
    "ship_subsidy": CLIMATES[:3],
    "trade_regulations": CLIMATES[3:],
    "treasure_reform": CLIMATES[:2],
    "window_tax_repeal": CLIMATES[4:],
    "writer_graft_reform": CLIMATES[:1],
}
# The fact that a law reads, and whether the Crown is for it when it holds or leads that.
BY_OFFICE = {
    "board_of_control": ("prime_minister", True),
    "governor_general": ("director", True),
    "military_oversight": ("prime_minister", True),
    "public_demands_impeachment": ("prime_minister", True),
    "tenure_limits": ("chairman", False),
    "war_against_france": ("prime_minister", True),
}
BY_HOLDING = {
    "calico_acts": ("workshops", True),
    "inclosure_acts": ("prizes", True),
    "masses_demand_franchise": ("rotten_boroughs", False),
    "relief_demanded_for_indian_famine": ("famine_items", False),
    "royal_protection": ("luxuries", True),
    "writer_privileges": ("writers_on_orders", True),
    "zamindar_taxes": ("governors", True),
}


def count(facts, name):
    value = facts[name]
    if type(value) is not int or value < 0:
        raise ValueError(name)
    return value


def one_of(facts, name, values):
    if facts[name] not in values:
        raise ValueError(name)
    return facts[name]


def bonus_votes(*, crown_treasury):
    if type(crown_treasury) is not int or crown_treasury < 0:
        raise ValueError("crown_treasury")
    if crown_treasury < 7:
        return 0 if crown_treasury < 4 else 1
    return 2 if crown_treasury < 11 else 3 if crown_treasury < 15 else 4


def deploy_dice(*, climate, company_region):
    if climate not in CLIMATES or type(company_region) is not bool:
        raise ValueError("climate or company_region")
    return (PACIFYING if company_region else INVADING)[climate]


def vote(*, law, **facts):
    if law in BY_CLIMATE:
        return "for" if one_of(facts, "climate", CLIMATES) in BY_CLIMATE[law] else "against"
    if law in BY_OFFICE:
        office, wanted = BY_OFFICE[law]
        return "for" if (one_of(facts, office, HOLDERS) == "crown") == wanted else "against"
    if law not in BY_HOLDING:
        raise ValueError("law")
    holding, wanted = BY_HOLDING[law]
    rivals = ("you", "partner")[: one_of(facts, "players", (1, 2))]
    best = max(1, *[count(facts, f"{holding}.{each}") for each in rivals])
    return "for" if (count(facts, f"{holding}.crown") >= best) == wanted else "against"


def allocate_for_the_lion(facts):
    one_of(facts, "climate", CLIMATES)
    left, order = count(facts, "balance"), facts["presidency_order"]
    if sorted(order) != sorted(PRESIDENCIES):
        raise ValueError("presidency_order")
    ships = {each: count(facts, f"ships.{each}") for each in order}
    held = [each for each in order if one_of(facts, f"president.{each}", HOLDERS) == "crown"]
    wishes = [("shipping", 5 * sum(number < 2 for number in ships.values()))]
    if held and ships[best := max(held, key=ships.get)]:
        wishes.append((best, 4))
    wishes.append(("director", 3))
    wishes += [(each, 1) for each in order if count(facts, f"crown_writers.{each}")]
    events = []
    for to, wish in [*wishes, ("shipping", left)]:
        if amount := min(wish, left):
            events.append({"action": "give", "amount": amount, "to": to})
            left -= amount
    return events


def zen_table(inputs, rows):
    """A first-hit decision table; each row is its input cells, then its output."""
    names = [f"in{number}" for number in range(len(inputs))]
    table = {
        "hitPolicy": "first",
        "inputs": [{"id": n, "name": n, "field": f} for n, f in zip(names, inputs, strict=True)],
        "outputs": [{"id": "out", "name": "out", "field": "value"}],
        "rules": [
            {"_id": str(number), **dict(zip([*names, "out"], row, strict=True))}
            for number, row in enumerate(rows)
        ],
    }
    nodes = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "table", "name": "table", "type": "decisionTableNode", "content": table},
        {"id": "end", "name": "end", "type": "outputNode"},
    ]
    edges = [
        {"id": a, "sourceId": a, "targetId": b} for a, b in (("in", "table"), ("table", "end"))
    ]
    return {"nodes": nodes, "edges": edges}


def zen_graphs():
    def side(test, wanted=True):
        return f'({test}) == {str(wanted).lower()} ? "for" : "against"'

    votes = [(f'"{law}"', side(f"climate in {list(where)}")) for law, where in BY_CLIMATE.items()]
    votes += [(f'"{law}"', side(f'{fact} == "crown"', w)) for law, (fact, w) in BY_OFFICE.items()]
    for law, (fact, wanted) in BY_HOLDING.items():
        votes.append((f'"{law}"', side(f"{fact}_crown > 0 and {fact}_crown >= {fact}_you", wanted)))
    dice = [
        (f'"{climate}"', own, str(table[climate]))
        for own, table in (("false", INVADING), ("true", PACIFYING))
        for climate in CLIMATES
    ]
    brackets = ["[0..3]", "[4..6]", "[7..10]", "[11..14]", ">= 15"]
    return {
        "bonus_votes": zen_table(["crown_treasury"], [(b, str(n)) for n, b in enumerate(brackets)]),
        "deploy_dice": zen_table(["climate", "company_region"], dice),
        "vote": zen_table(["law"], sorted(votes)),
    }


def cases():
    """The calls of each table: with our names for the facts, and with no dots in them."""
    votes = [{"law": law, "climate": "lion"} for law in BY_CLIMATE]
    votes += [{"law": law, fact: "crown"} for law, (fact, _) in BY_OFFICE.items()]
    for law, (fact, _) in BY_HOLDING.items():
        votes.append({"law": law, "players": 1, f"{fact}.crown": 2, f"{fact}.you": 1})
    listed = {
        "bonus_votes": [{"crown_treasury": pounds} for pounds in range(20)],
        "deploy_dice": [
            {"climate": c, "company_region": r} for c in CLIMATES for r in (True, False)
        ],
        "vote": votes,
    }
    return {
        id: (calls * 100, [{k.replace(".", "_"): v for k, v in x.items()} for x in calls] * 100)
        for id, calls in listed.items()
    }
