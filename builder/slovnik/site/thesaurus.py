"""The term hierarchy and the semantic class pages."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from slovnik.core.collation import compute_sort_keys
from slovnik.core.output_files import SiteFile
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Link
from slovnik.site import routes
from slovnik.site.pages import paginate_rows, render_list, render_page
from slovnik.site.shell import Shell

TERMS_PER_PAGE = 2000
CLASSES_PER_PAGE = 120
MAX_DEPTH = 12


@dataclass(frozen=True)
class Branch:
    term: Link
    narrower: tuple["Branch", ...]
    size: int
    """The number of descendants."""


def build_term_tree(dictionary: Dictionary) -> list[Branch]:
    """Return the trees of entries in descending size. A term with several genera is under the most confident one."""
    relations, links = dictionary.relations, dictionary.links_by_id
    has_entries = (relations["source_id"] != "") & (relations["target_id"] != "")
    genus_relations = relations[has_entries & (relations["relation"] == "genus")]
    parents: dict[Link, Link] = {}
    for row in genus_relations.sort_values("confidence", ascending=False, kind="stable").itertuples():
        parents.setdefault(links[row.source_id], links[row.target_id])
    sort_keys = compute_sort_keys((term.text for term in (*parents, *parents.values())), dictionary.language.code)
    children = defaultdict(list)
    for term in sorted(parents, key=lambda term: (sort_keys[term.text], term.id)):
        children[parents[term]].append(term)
    roots = [term for term in children if term not in parents]

    def build_branch(term: Link, depth: int) -> Branch:
        if depth == MAX_DEPTH and term in children:
            roots.append(term)
            return Branch(term, (), 0)
        subtrees = tuple(build_branch(child, depth + 1) for child in children.get(term, ()))
        return Branch(term, subtrees, sum(branch.size + 1 for branch in subtrees))

    trees = [build_branch(root, 0) for root in roots]
    return sorted(trees, key=lambda tree: (-tree.size, sort_keys[tree.term.text], tree.term.id))


def render_thesaurus_pages(dictionary: Dictionary, shell: Shell) -> Iterator[SiteFile]:
    tree_pages: list[list[Branch]] = []
    remaining_capacity = 0
    for tree in build_term_tree(dictionary):
        if remaining_capacity <= 0:
            tree_pages.append([])
            remaining_capacity = TERMS_PER_PAGE
        tree_pages[-1].append(tree)
        remaining_capacity -= tree.size + 1
    if "tree" not in shell.hidden_sections:
        yield from render_list(shell, "tree", "tree.html", tree_pages)
    if dictionary.classes:
        yield from render_list(shell, "classes", "classes.html", paginate_rows(dictionary.classes, CLASSES_PER_PAGE))
    for semantic_class in dictionary.classes:
        description = ", ".join(member.text for member in semantic_class.members[:12])
        yield render_page(
            shell,
            routes.get_class_url(semantic_class.id),
            "class.html",
            semantic_class.title,
            description,
            group=semantic_class,
        )
