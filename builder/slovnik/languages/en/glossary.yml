# The headings and notes of `slovnik glossary`.
keywords: Keywords
glossary: Glossary
index: Subject index
sections: Sections
page: p.
no_keywords: No keywords were found.
no_definitions: No definitions were found in the text.
no_terms: No terms were found.
by_page: The numbers are pages. Bold marks where a term is defined.
by_section: The numbers are sections, which are listed below. Bold marks where a term is defined.
