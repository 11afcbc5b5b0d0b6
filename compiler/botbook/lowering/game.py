"""A whole game as a plan: its functions, and the entries that describe them to the runtime."""

from collections.abc import Collection
from dataclasses import replace
from typing import assert_never

from botbook.english import questions, sealed
from botbook.english.blocks import usual as usual_words
from botbook.english.steps import title
from botbook.english.voice import Voice
from botbook.english.words import plain, text
from botbook.lowering import functions as lowered
from botbook.lowering import plan as p
from botbook.lowering.favors import described_params, lower_favor
from botbook.lowering.metering import Meter
from botbook.lowering.place import Place, Probes, spoken
from botbook.lowering.untraced import Untraced
from botbook.lowering.values import deferred, flat_names, lower, members
from botbook.model.expressions import COUNT
from botbook.model.game import Action, Declared, Fact, Game, Note, Rule, Tally, Term
from botbook.model.graph import (
    evaluates,
    evaluation_graph,
    favor_contexts,
    favor_windows,
    reachable,
    running_parts,
)
from botbook.model.order import read_before_chance
from botbook.model.play import play_terms
from botbook.model.ranges import held
from botbook.model.version import rules_version


def lower_game(
    game: Game,
    *,
    only: Collection[str] | None = None,
    probes: Probes | None = None,
    exports: bool = True,
) -> p.Plan:
    """With `only`, the plan holds just those declarations and what they need."""
    top = Place(game, Voice(game), probes=probes)
    # Sorted, so that moving a declaration within the rule files changes nothing here.
    declared = sorted(_needed(game, only), key=lambda each: each.id)
    kinds = sorted(game.kinds.values(), key=lambda each: each.id)
    functions = [each for kind in kinds for each in lowered.lower_kind(top.inside(kind), kind)]
    facts: dict[str, p.Value] = {}
    entries: dict[str, p.Value] = {}
    favors: dict[str, p.Value] = {}
    for each in declared:
        at = top.inside(each)
        match each:
            case Fact():
                facts |= _facts(top, each)
            case Term():
                functions += lowered.lower_term(at, each)
                entries[each.id] = _entry(at, each)
            case Action():
                functions += lowered.lower_action(at, each)
            case Rule():
                functions += lowered.lower_rule(at, each)
                entries[each.id] = _entry(at, each)
                for favor, context in favor_contexts(each):
                    windows = favor_windows(game)[each.id]
                    own, favors[favor.id] = lower_favor(at, favor, each, context, windows)
                    functions += own
            case Tally() | Note():
                pass
            case _:
                assert_never(each)
    labels = {kind.id: dict(zip(kind.values, kind.labels, strict=True)) for kind in kinds}
    meter = Meter(functions, labels)
    plain_twins = Untraced(game, [meter.function(each.name)[0] for each in functions])
    exported = [
        plain_twins.export(x)
        for x in declared
        if isinstance(x, Term) and exports and x.visibility != "private"
    ]
    derived = {each.id for each in game.all(Fact) if each.derived or each.usual}
    return p.Plan(
        game.id,
        f"{game.settings.title}: the engine.\n\n{game.settings.credits}\n",
        rules_version(game) if only is None else "",
        game.settings.currency,
        game.settings.chooser,
        labels,
        dict(game.settings.options),
        tuple(sorted({each.id for each in [*game.all(Rule), *game.phases]})),
        tuple(plain_twins.functions()),
        {
            key: meter.described(x) if key.partition(".")[0] in derived else x
            for key, x in facts.items()
        }
        | _uses(top),
        entries,
        {key: meter.described(each) for key, each in favors.items()},
        {x.id: p.Deferred(members(top, x.id)) for x in kinds if x.included},
        meter.described(_purse(top)),
        tuple(exported),
    )


def _needed(game: Game, only: Collection[str] | None) -> list[Declared]:
    if only is None:
        return [*game.declarations.values(), *play_terms(game).values()]
    shared = [game.purse, *map(running_parts, [*game.kinds.values(), *game.all(Fact)])]
    wanted = reachable(evaluation_graph(game), {*only, *evaluates(shared, game)})
    return [x for x in game.declarations.values() if x.id in wanted or isinstance(x, Fact)]


def _facts(at: Place, fact: Fact) -> dict[str, p.Value]:
    readings, domain = at.readings(fact.marks), p.DomainOf(fact.type)
    derived, usual = (x and held(x, fact.type, at.game) for x in (fact.derived, fact.usual))
    taken: tuple[str, ...] = ()
    if usual and not fact.deck:
        voice = at.voice.inside(fact)
        taken = (spoken(text(title(voice, fact), ": ", usual_words(voice, fact))),)
    found: dict[str, p.Value] = {}
    for key, values in at.game.instances(fact):
        ref = questions.instance(fact, values)
        bound = dict(zip((each.name for each in fact.params), ref.args, strict=True))
        own = replace(at, names={name: lower(at, each) for name, each in bound.items()})
        found[key] = p.described(
            "Fact",
            domain,
            plain(at.voice.name(ref)),
            questions.question(at.voice, ref),
            readings=readings,
            derive=deferred(own, derived),
            asks_sources=fact.asks_sources,
            usual=deferred(own, usual),
            unless=deferred(own, fact.unless),
            usual_words=taken,
            is_lasting=fact.is_lasting,
        )
    return found


def _uses(at: Place) -> dict[str, p.Value]:
    """A favor with a limit per turn has a fact that counts its uses."""
    found: dict[str, p.Value] = {}
    for id, (favor, _) in sorted(at.game.favors.items()):
        variants = at.game.values(favor.each.type) if favor.each else [""]
        for value in variants if favor.per_turn else []:
            where = f" for {at.voice.value(value, favor.each.type)}" if favor.each else ""
            name = f'"{plain(at.voice.fill(favor.phrase))}"{where}'
            words = f"uses of {name}", f"How often was {name} used this turn?"
            found[f"used.{id}.{value}".rstrip(".")] = p.described("Fact", p.DomainOf(COUNT), *words)
    return found


def _entry(at: Place, each: Term | Rule) -> p.Value:
    rule = each if isinstance(each, Rule) else None
    standing = tuple(read_before_chance(at.game).get(each.id, ()))
    return p.described(
        "Entry",
        each.keyword,
        plain(title(at.voice, each)),
        each.marks.source,
        p.FunctionName(f"_rule_{each.id}" if rule else f"_value_{each.id}"),
        params=described_params(at, list(each.params)),
        domain=isinstance(each, Term) and p.DomainOf(each.type),
        readings=at.readings(rule.marks) if rule else None,
        when=p.FunctionName(f"_when_{each.id}") if rule and rule.when else None,
        asks=flat_names(at.game, rule.asks) if rule else None,
        standing=flat_names(at.game, standing),
        is_private=each.visibility == "private",
        reads=sealed.rule_words(rule, at.game) if rule else "",
    )


def _purse(at: Place) -> p.Value:
    if (purse := at.game.purse) is None:
        return p.Constant(None)
    holdings = tuple(f"{purse.id}.{each}" for each in at.game.kinds[purse.players].values)
    players, total = p.Deferred(members(at, purse.players)), p.Deferred(lower(at, purse.total))
    return p.described("Purse", purse.id, purse.bank, purse.players, holdings, players, total)
