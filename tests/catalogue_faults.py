"""What can be wrong with a catalogue, found by comparing it with the English and the code."""

import ast
from collections import Counter
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import catalogue
from services.refusals import Refusal

PLURALS = {"zero", "one", "two", "few", "many", "other"}
ENGLISH_GRAMMAR = {("rank", "8"), ("rank", "2")}  # "an 8", and "a two"


@cache
def in_the_code():
    """The ids that are certainly asked for, and every literal, since any might be."""
    everything = [
        node
        for package in ("cli", "cogs", "engine", "services")
        for path in (Path(__file__).parent.parent / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]
    asked_for = {
        node.args[0].value
        for node in everything
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        if ast.unparse(node.func).rpartition(".")[2] in ("say", "notice", "described")
    }
    literals = {node.value for node in everything if isinstance(node, ast.Constant)}
    return asked_for | {*Refusal}, literals


def nodes(tree, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            found.extend([node] * isinstance(node, kind))
            super().generic_visit(node)

    Finder().visit(tree)
    return found


def name_of(node):
    return "-" * isinstance(node, ftl.Term | ftl.TermReference) + node.id.name


class Catalogue:
    def __init__(self, source):
        self.tree = FluentParser(with_spans=False).parse(source)
        self.listed = nodes(self.tree, ftl.Message | ftl.Term)
        self.entries = {name_of(entry): entry for entry in self.listed}

    def reached(self, names, by=ftl.MessageReference | ftl.TermReference):
        """These, and all that they use."""
        found = list(names)
        for name in found:
            used = nodes(self.entries[name], by) if name in self.entries else []
            found += {name_of(each) for each in used} - {*found}
        return set(found)

    def within(self, name, kind):
        """Terms are left out, because they see no arguments but their own."""
        reached = self.reached([name], ftl.MessageReference) & self.entries.keys()
        return [node for each in reached for node in nodes(self.entries[each], kind)]

    def arguments(self, name):
        return {each.id.name for each in self.within(name, ftl.VariableReference)} - {"mode"}

    def variants(self, name):
        """For each argument and key that it chooses by, whether that is only ever a default."""
        found = {}
        for select in self.within(name, ftl.SelectExpression):
            for argument in nodes(select.selector, ftl.VariableReference):
                for variant in select.variants:
                    key = argument.id.name, getattr(variant.key, "name", None) or variant.key.value
                    found[key] = found.get(key, True) and variant.default
        return {key: default for key, default in found.items() if key[0] != "mode"}


def faults(source):
    english, own = _english(), Catalogue(source)
    asked_for, literals = in_the_code()
    public = asked_for | (literals & english.entries.keys())
    needed = own.reached(public)
    found = [f"malformed: {junk.content.split()[0]}" for junk in nodes(own.tree, ftl.Junk)]
    found += [f"repeated: {name}" for name, n in Counter(map(name_of, own.listed)).items() if n > 1]
    found += [f"missing: {name}" for name in needed - own.entries.keys()]
    found += [f"unused: {name}" for name in own.entries.keys() - needed]
    for name, entry in own.entries.items():
        functions = {call.id.name for call in nodes(entry, ftl.FunctionReference)}
        in_a_circle = name in own.reached(map(name_of, nodes(entry, ftl.MessageReference)))
        if not entry.value or in_a_circle or functions - {"NUMBER", "DATETIME", "DAY", "MONTH"}:
            found.append(f"malformed: {name}")
    for name in public & own.entries.keys() & english.entries.keys():
        differing = own.arguments(name) ^ english.arguments(name)
        found += [f"arguments differ: {name} ${each}" for each in differing]
        found += _variant_faults(name, english.variants(name), own.variants(name))
    return sorted(found)


@cache
def _english():
    return Catalogue(catalogue.source(catalogue.DEFAULT_LANGUAGE))


def _variant_faults(name, english, own):
    for argument, key in english.keys() - own.keys() - ENGLISH_GRAMMAR:
        # What the English leaves to its default, a translation may leave to an [other].
        covered = english[argument, key] and (argument, "other") in own
        if key not in PLURALS and not covered:
            yield f"no variant: {name} ${argument} [{key}]"
    for argument, key in own.keys() - english.keys():
        if key not in PLURALS and not key.isdigit() and not own[argument, key]:
            yield f"never chosen: {name} ${argument} [{key}]"
